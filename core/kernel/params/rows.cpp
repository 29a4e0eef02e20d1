#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

struct AmountRow {
    std::string_view name;
    std::string_view unit;
    Range slider;
    std::string_view help;
};

AmountRow amount_row(Law law, std::string_view rate_unit, double typical_gap) {
    switch (law) {
    case Law::fraction:
        return {
            " fraction", "/tick", {0, 1}, "Each tick closes this share of the gap, so the tick rate changes the feel."};
    case Law::rate:
        return {" rate",
                "/s",
                {0, 40},
                "Each tick closes rate times dt of the gap. Above twice the tick rate it diverges."};
    case Law::half_life:
        return {" half-life", "s", {0, 0.6}, "The gap halves in this time, at any tick rate."};
    case Law::constant:
        return {" rate", rate_unit, {0, 10 * typical_gap}, "The gap closes at this steady rate, and then stops dead."};
    case Law::spring:
        return {" time", "s", {0, 1}, "A spring that eases in and out, trailing a moving goal by this long."};
    case Law::formula:
        return {" amount", "", {0, 1}, "The written law reads this as amount."};
    default:
        return {" amount", "", {0, 1}, "The law decides the unit: a fraction, a rate or a time."};
    }
}

} // namespace

Rows Rows::group(std::string_view name) const {
    Rows rows = *this;
    rows.prefix_.append(name).push_back('.');
    return rows;
}

Rows Rows::flat_group(std::string_view name) const {
    Rows rows = group(name);
    table_->flat_groups.push_back(rows.prefix_);
    return rows;
}

Rows Rows::tab(std::string_view title) const {
    Rows rows = *this;
    rows.tab_ = title;
    return rows;
}

Rows Rows::section(std::string_view title) const {
    Rows rows = *this;
    rows.section_ = title;
    return rows;
}

Rows Rows::when(bool condition) const {
    Rows rows = *this;
    rows.applies_ = applies_ && condition;
    return rows;
}

Param& Rows::add(std::string_view key, Param::Kind kind, void* field, std::string_view label,
                 std::string_view help) const {
    return table_->params.emplace_back(Param{.key = prefix_ + std::string(key),
                                             .tab = tab_,
                                             .section = section_,
                                             .label = std::string(label),
                                             .help = std::string(help),
                                             .kind = kind,
                                             .applies = applies_,
                                             .field = field});
}

void Rows::number(std::string_view key, double& field, std::string_view label, std::string_view unit, Range slider,
                  Range valid, std::string_view help) const {
    Param& param = add(key, Param::Kind::number, &field, label, help);
    param.unit = unit;
    param.slider = slider;
    param.valid = valid;
}

void Rows::integer(std::string_view key, int& field, std::string_view label, std::string_view unit, Range slider,
                   Range valid, std::string_view help) const {
    Param& param = add(key, Param::Kind::integer, &field, label, help);
    param.unit = unit;
    param.slider = slider;
    param.valid = valid;
}

void Rows::flag(std::string_view key, bool& field, std::string_view label, std::string_view help) const {
    add(key, Param::Kind::flag, &field, label, help);
}

void Rows::text(std::string_view key, std::string& field, std::string_view label, std::string_view help) const {
    add(key, Param::Kind::text, &field, label, help);
}

void Rows::formula(std::string_view key, Rule& field, std::string_view label, std::string_view help) const {
    add(key, Param::Kind::text, &field, label, help).is_formula = true;
}

void Rows::points(std::string_view key, Points& field, std::string_view label, std::string_view help) const {
    add(key, Param::Kind::points, &field, label, help).unit = "m";
}

void Rows::smoothing(std::string_view key, Smoothing& field, std::string_view label, std::string_view rate_unit,
                     double typical_gap, std::string_view help) const {
    table_->smoothings.push_back({prefix_ + std::string(key), &field, typical_gap, applies_});
    const Rows rows = group(key);
    rows.choice("law", field.law, label, {"instant", "fraction", "rate", "half_life", "constant", "spring", "formula"},
                help);
    const AmountRow amount = amount_row(field.law, rate_unit, typical_gap);
    rows.when(field.law != Law::instant)
        .number("amount", field.amount, std::string(label).append(amount.name), amount.unit, amount.slider,
                not_negative, std::string(help).append(" ").append(amount.help));
}

void Rows::place(std::string_view key, Vec3& field, std::string_view label, std::string_view help) const {
    constexpr std::string_view axes = "xyz";
    for (int axis = 0; axis < 3; ++axis)
        group(key).number(axes.substr(axis, 1), field[axis], message(label, " ", axes.substr(axis, 1)), "m",
                          axis == 1 ? Range{0, 30} : Range{-50, 50}, any_number, help);
}

void Rows::curve(std::string_view key, Curve& field, std::string_view label, std::string_view across, Range slider,
                 Range valid, std::string_view help) const {
    const ParamCurve& curve = table_->curves.emplace_back(ParamCurve{prefix_ + std::string(key), label, across, help});
    for (int point = 0; point <= Curve::spans; ++point) {
        const int percent = 100 * point / Curve::spans;
        number(curve.key_of(point).substr(prefix_.size()), field.values[point], message(label, " at ", percent, "%"),
               "×", slider, valid, message(help, " This is its value at ", percent, "% of ", across, "."));
    }
}

void Rows::like(const Param& model, void* field) const {
    Param& param = add(model.key, model.kind, field, model.label, model.help);
    param.unit = model.unit;
    param.slider = model.slider;
    param.valid = model.valid;
    param.choices = model.choices;
    param.section = model.tab == "Camera" ? model.tab : model.section;
}

void Rows::extras(std::string& field) const {
    table_->extras.push_back({prefix_, &field});
}

} // namespace feelbench
