#pragma once

#include "core/kernel/params/param.h"

#include <type_traits>

namespace feelbench {

/// What a struct's `describe(Rows, Struct&)` writes its parameters to. All text given must be string literals.
/// Help says what the player will feel.
class Rows {
public:
    explicit Rows(ParamSet& table) : table_(&table) {}

    /// Rows whose keys start with "NAME.".
    Rows group(std::string_view name) const;
    /// The same, but a file has them side by side, as "move.walk_speed", and not nested.
    Rows flat_group(std::string_view name) const;
    Rows tab(std::string_view title) const;
    Rows section(std::string_view title) const;
    /// Rows that apply only if `condition` holds. They are still read, saved and listed.
    Rows when(bool condition) const;

    void number(std::string_view key, double& field, std::string_view label, std::string_view unit, Range slider,
                Range valid, std::string_view help) const;
    void integer(std::string_view key, int& field, std::string_view label, std::string_view unit, Range slider,
                 Range valid, std::string_view help) const;
    void flag(std::string_view key, bool& field, std::string_view label, std::string_view help) const;
    void text(std::string_view key, std::string& field, std::string_view label, std::string_view help) const;
    void formula(std::string_view key, Rule& field, std::string_view label, std::string_view help) const;
    void points(std::string_view key, Points& field, std::string_view label, std::string_view help) const;
    /// `rate_unit` is that of the constant law, such as "m/s".
    void smoothing(std::string_view key, Smoothing& field, std::string_view label, std::string_view rate_unit,
                   double typical_gap, std::string_view help) const;
    /// A point in the level, as KEY.x, KEY.y and KEY.z.
    void place(std::string_view key, Vec3& field, std::string_view label, std::string_view help) const;
    /// `across` names what goes from 0 to 100%, such as "top speed".
    void curve(std::string_view key, Curve& field, std::string_view label, std::string_view across, Range slider,
               Range valid, std::string_view help) const;
    /// A row that is like `model`, for another field of its type.
    void like(const Param& model, void* field) const;
    void extras(std::string& field) const;

    /// `names` are in the order of the enumerators.
    template <class Enum>
    void choice(std::string_view key, Enum& field, std::string_view label, const std::vector<std::string_view>& names,
                std::string_view help) const {
        static_assert(std::is_same_v<std::underlying_type_t<Enum>, int>);
        add(key, Param::Kind::choice, &field, label, help).choices = names;
    }

    template <class Item, class Describe>
    void list(std::string_view key, std::vector<Item>& items, std::string_view noun, std::size_t limit,
              Describe describe_item) const {
        const auto rearrange = [&items](const std::vector<int>& order) {
            std::vector<Item> arranged;
            arranged.reserve(order.size());
            for (const int index : order)
                arranged.push_back(index < 0 ? Item{} : items[index]);
            items = std::move(arranged);
        };
        table_->lists.push_back({prefix_ + std::string(key), noun, items.size(), limit, rearrange});
        for (std::size_t index = 0; index < items.size(); ++index)
            describe_item(group(key).group(std::to_string(index)), items[index]);
    }

private:
    Param& add(std::string_view key, Param::Kind kind, void* field, std::string_view label,
               std::string_view help) const;

    ParamSet* table_;
    std::string prefix_;
    std::string_view tab_;
    std::string_view section_;
    bool applies_ = true;
};

} // namespace feelbench
