#include "app/panes/devices/pad_tuning.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/widgets/param_text.h"

namespace feelbench {
namespace {

bool can_nudge(const Param& param) {
    return param.applies && param.kind != Param::Kind::text && param.kind != Param::Kind::points;
}

double nudged_number(const Param& param, int direction) {
    const bool whole = param.kind == Param::Kind::integer;
    const double value = std::get<double>(param.get());
    const double rough = std::max((param.slider.max - param.slider.min) / 100, whole ? 1 : 1e-6);
    const double per_decade = std::pow(10, -std::floor(std::log10(rough)));
    const double notch = rough * per_decade >= 5 ? 5 : rough * per_decade >= 2 ? 2 : 1;
    const double notches = std::floor(value * per_decade / notch * direction + 1e-6) + 1;
    const double next = notches * direction * notch / per_decade + 0.0;
    return std::clamp(whole ? std::round(next) : next, std::min(value, std::max(param.slider.min, param.valid.min)),
                      std::max(value, std::min(param.slider.max, param.valid.max)));
}

} // namespace

Value nudged(const Param& param, int direction) {
    if (param.is_numeric())
        return nudged_number(param, direction);
    if (param.kind == Param::Kind::flag)
        return direction > 0;
    if (param.kind != Param::Kind::choice)
        return param.get();
    const auto now = std::ranges::find(param.choices, std::get<std::string>(param.get())) - param.choices.begin();
    return std::string(param.choices[(now + direction + std::ssize(param.choices)) % std::ssize(param.choices)]);
}

void select_neighbour(Document& document, int direction) {
    const std::vector<Param>& params = document.rows().params;
    const auto count = std::ssize(params);
    auto at = std::ranges::find(params, document.selected_parameter(), &Param::key) - params.begin();
    if (at == count)
        at = std::ranges::find(params, "move.walk_speed", &Param::key) - params.begin() - direction;
    for (std::ptrdiff_t tried = 0; tried < count; ++tried) {
        at = (at + direction + count) % count;
        if (can_nudge(params[at]))
            break;
    }
    document.select_parameter(std::string(params[at].key));
    document.notify(selection_text(document));
}

void nudge_selected(Document& document, int direction) {
    const Param* param = document.row(document.selected_parameter());
    if (!param || !can_nudge(*param)) {
        select_neighbour(document, 1);
        return;
    }
    try {
        if (const Value value = nudged(*param, direction); value != param->get())
            document.set_value(std::string(param->key), value, Document::Edit::drag);
        document.notify(selection_text(document));
    } catch (const Error& error) {
        document.notify(qt_text(error.what()), Document::Severity::warning);
    }
}

QString selection_text(const Document& document) {
    const Param* param = document.row(document.selected_parameter());
    if (!param)
        return {};
    const Value value = param->get();
    const QString shown =
        param->is_numeric() ? rounded_text(std::get<double>(value)) : qt_text(excerpt(value_text(value)));
    return QString("%1 › %2: %3 %4")
        .arg(qt_text(param->section), qt_text(param->label), shown, qt_text(param->unit))
        .trimmed();
}

} // namespace feelbench
