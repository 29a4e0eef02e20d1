#include "core/levels/level_check.h"

#include "core/kernel/params/json_document.h"
#include "core/levels/level_keys.h"

#include <algorithm>

namespace feelbench {
namespace {

using namespace level_keys;

/// Holds each value to its limits, and finds a size that the text is under.
class LevelChecker {
public:
    bool is_sure() const { return is_sure_ && bytes_ <= json_limit_mb << 20U; }

    template <class Field>
    void check(Field field, NumberRange range = any_number) {
        bytes_ += most_punctuation;
        if constexpr (std::is_same_v<Field, std::string>) {
            bytes_ += most_a_letter * field.size();
        } else if constexpr (std::is_same_v<Field, Vec3>) {
            bytes_ += 3 * most_a_number;
            is_sure_ &= range.holds(field.x) && range.holds(field.y) && range.holds(field.z);
        } else if constexpr (std::is_scalar_v<Field>) {
            bytes_ += most_a_number;
            is_sure_ &= range.holds(static_cast<double>(field));
        } else {
            check_object(field);
        }
    }

    void value(std::string_view name, const auto& field, auto is_saved, auto... range) {
        if (!is_saved(field)) {
            // A key that was kept as unknown may now be read in its place.
            is_sure_ &= extras_.find(name) == std::string_view::npos;
            return;
        }
        bytes_ += name.size();
        check(field, range...);
    }

    void group(const char* name, const auto& field, auto is_saved) { value(name, field, is_saved); }
    void file(const char* name, const std::string& field) { value(name, field, always); }

    void color(const char* name, const std::string& field) {
        is_sure_ &= is_color_or_empty(field);
        value(name, field, unless_empty);
    }

    void list(std::string_view name, const auto& items, auto /*saved*/, std::size_t limit) {
        is_sure_ &= items.size() <= limit;
        bytes_ += name.size() + 2 * most_punctuation;
        for (const auto& item : items)
            check(item);
    }

private:
    static constexpr std::size_t most_a_number = 26; // "-1.2345678901234567e-100, "
    static constexpr std::size_t most_a_letter = 6;  // "\u0001"
    static constexpr std::size_t most_punctuation = 8;
    /// Leaves room for the known keys, under the limit on an object's.
    static constexpr int most_kept_keys = 900;

    void check_object(auto& object) {
        const std::string_view outer_extras = extras_;
        if constexpr (requires { object.extras; }) {
            extras_ = object.extras;
            bytes_ += most_a_letter * extras_.size();
            is_sure_ &= std::ranges::count(extras_, ':') <= most_kept_keys;
        }
        visit_keys(*this, object);
        extras_ = outer_extras;
    }

    std::size_t bytes_ = 100; ///< starts with the format and the version
    bool is_sure_ = true;
    std::string_view extras_; ///< of the object that is being visited
};

} // namespace

bool is_surely_readable(const Level& level) {
    LevelChecker checker;
    checker.check(level);
    return checker.is_sure() && !solid_of_too_many_steps(level);
}

} // namespace feelbench
