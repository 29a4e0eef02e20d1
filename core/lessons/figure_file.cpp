#include "core/lessons/figure_file.h"

#include "core/lessons/evaluate.h"
#include "core/lessons/figure_label.h"
#include "core/lessons/handles.h"
#include "core/lessons/symbols_file.h"

#include <fmt/ranges.h>

#include <array>

namespace feelbench {
namespace {

using ShapeKind = FigureShape::Kind;

constexpr double most_shapes = 1000;

/// What a shape's maths must be.
enum class Wanted { number, vector };

struct ShapeRow {
    std::string key;
    std::vector<std::string> other_keys;
    Wanted term = Wanted::vector;
    Range count{0, 0}; ///< of its terms, if they are a list
    int cost = 1;      ///< toward the limit
};

/// In the order of FigureShape::Kind.
const std::vector<ShapeRow> shape_rows{
    {"point", {"drag"}},
    {"text", {}},
    {"arrow", {"at", "scale", "drag"}},
    {"components", {"at", "scale", "along", "labels", "colors"}},
    {"line", {"closed", "labels", "colors"}, Wanted::vector, {2, 100}},
    {"triangle", {"labels", "colors"}, Wanted::vector, {3, 3}},
    {"angle", {"at", "radius", "start", "normal", "drag"}, Wanted::vector, {2, 2}},
    {"circle", {"at", "normal", "drag"}, Wanted::number},
    {"axes", {"length", "tick", "grid", "scale", "along", "labels", "colors"}, Wanted::vector, {}, 10},
    {"frame", {"at", "scale", "labels", "colors"}, Wanted::vector, {2, 3}},
    {"box", {"at", "scale"}, Wanted::vector, {2, 3}},
    {"curve", {"over", "at", "scale", "mark", "drag"}, Wanted::vector, {}, 10},
    {"plot", {"over", "at", "mark", "range", "size", "tick", "labels", "drag"}, Wanted::number, {}, 10},
    {"near_plane", {}},
};

std::vector<JsonField> counted_items(const JsonField& field, Range count) {
    std::vector<JsonField> items = field.items();
    if (const auto size = static_cast<double>(items.size()); size < count.min || size > count.max)
        field.fail(count.min == count.max ? fmt::format("expected a list of {}", count.min)
                                          : fmt::format("expected a list of {} to {}", count.min, count.max));
    return items;
}

class ShapeReader {
public:
    ShapeReader(const JsonField& field, const Symbols& symbols, const StepView& view)
        : field_(field), symbols_(symbols), view_(view) {}

    FigureShape read() {
        static const std::vector<std::string> shows{"always", "before", "after"};
        const ShapeRow& row = find_row();
        shape_.place = field_.place();
        shape_.plane = field_["plane"] ? read_plane(field_["plane"]) : view_.plane;
        for (const JsonField& counter : field_["repeat"].members()) {
            add_variable(counter);
            const std::vector<JsonField> ends = counted_items(counter, {2, 2});
            const double first = ends[0].integer({-most_shapes, most_shapes});
            shape_.repeats.push_back({first, static_cast<double>(ends[1].integer({first, most_shapes}))});
        }
        read_placing();
        read_terms(row);
        for (auto [key, flag] : {std::pair{"dashed", &shape_.dashed},
                                 {"thin", &shape_.thin},
                                 {"closed", &shape_.closed},
                                 {"grid", &shape_.grid}})
            *flag = field_[key] && field_[key].flag();
        shape_.closed = shape_.closed || shape_.kind == ShapeKind::triangle;
        if (field_["show"])
            shape_.show = static_cast<FigureShape::Show>(field_["show"].choice(shows));
        read_colors();
        read_labels();
        read_handle();
        return std::move(shape_);
    }

private:
    const ShapeRow& find_row() {
        std::vector<std::string> keys(shape_rows.size());
        std::ranges::transform(shape_rows, keys.begin(), &ShapeRow::key);
        const auto given = [&](const std::string& key) { return bool(field_[key]); };
        if (std::ranges::count_if(keys, given) != 1)
            field_.fail(fmt::format("a shape has exactly one of the keys {}", fmt::join(keys, ", ")));
        const auto index = std::ranges::find_if(keys, given) - keys.begin();
        shape_.kind = static_cast<ShapeKind>(index);
        const ShapeRow& row = shape_rows[index];
        keys = {row.key, "label", "unit", "decimals", "color", "dashed", "thin", "plane", "when", "show", "repeat"};
        keys.insert(keys.end(), row.other_keys.begin(), row.other_keys.end());
        field_.allow_only(keys);
        return row;
    }

    void add_variable(const JsonField& field) {
        if (!is_symbol_name(field.name()) || std::ranges::count(symbols_, field.name(), &Symbol::name) > 0)
            field.fail("this needs a name that no symbol has, such as i or u");
        symbols_.push_back({.name = field.name(), .decimals = 0});
    }

    Expression maths(const JsonField& field, Wanted wanted) const {
        Expression expression = field.is_number() ? constant(fmt::format("{:f}", field.number(any_number)))
                                                  : read_expression(field, symbols_);
        if ((expression.size == 1) != (wanted == Wanted::number))
            field.fail(wanted == Wanted::number ? "this is a vector, and a number is needed; its length is written |v|"
                                                : "this is a number, and a vector is needed, such as \"(1, 0)\"");
        return expression;
    }

    Expression constant(const std::string& text) const {
        Expression expression = parse_expression(text);
        bind_symbols(expression, symbols_);
        return expression;
    }

    void read_placing() {
        const auto optional = [&](const char* key, Wanted wanted) {
            return field_[key] ? std::optional(maths(field_[key], wanted)) : std::nullopt;
        };
        shape_.at = optional("at", Wanted::vector);
        shape_.normal = optional("normal", Wanted::vector);
        shape_.scale = optional("scale", Wanted::number);
        shape_.mark = optional("mark", Wanted::number);
        shape_.when = optional("when", Wanted::number);
        shape_.length = optional(field_["radius"] ? "radius" : "length", Wanted::number);
        if (field_["start"])
            shape_.along.push_back(maths(field_["start"], Wanted::vector));
        if (field_["along"])
            for (const JsonField& direction : counted_items(field_["along"], {1, 3}))
                shape_.along.push_back(maths(direction, Wanted::vector));
        if (field_["tick"])
            shape_.tick = field_["tick"].number(not_negative);
        if (field_["range"]) {
            const std::vector<JsonField> ends = counted_items(field_["range"], {2, 2});
            shape_.range.min = ends[0].number(any_number);
            shape_.range.max = ends[1].number({shape_.range.min + positive.min, largest_value});
        }
        if (field_["size"]) {
            const std::vector<JsonField> sides = counted_items(field_["size"], {2, 2});
            shape_.size = {sides[0].number(positive), sides[1].number(positive)};
        }
    }

    void read_terms(const ShapeRow& row) {
        const JsonField main = field_[row.key];
        if (shape_.kind == ShapeKind::near_plane) {
            if (!main.flag())
                main.fail("write true, or take the shape out");
        } else if (shape_.kind == ShapeKind::curve || shape_.kind == ShapeKind::plot) {
            const std::vector<JsonField> over = field_["over"].members();
            if (over.size() != 1)
                field_["over"].fail("it names one variable with its first and last values, such as {\"u\": [0, 360]}");
            for (const JsonField& end : counted_items(over[0], {2, 2}))
                shape_.over.push_back(maths(end, Wanted::number));
            add_variable(over[0]);
            shape_.terms.push_back(maths(main, row.term));
            symbols_.pop_back();
        } else if (shape_.kind == ShapeKind::angle && (main.is_text() || main.is_number())) {
            shape_.terms.push_back(maths(main, Wanted::number));
        } else if (row.count.max == 0) {
            shape_.terms.push_back(maths(main, row.term));
        } else {
            for (const JsonField& term : counted_items(main, row.count))
                shape_.terms.push_back(maths(term, row.term));
        }
        if (shape_.kind == ShapeKind::angle && shape_.terms.size() == 2 && (field_["start"] || shape_.normal))
            main.fail("start and normal go with an angle in degrees, and this one is between two directions");
        add_usual_directions();
    }

    void add_usual_directions() {
        if (field_["along"] || (shape_.kind != ShapeKind::axes && shape_.kind != ShapeKind::components))
            return;
        const bool in_space = shape_.terms[0].size == 3 && shape_.kind == ShapeKind::components;
        if (in_space || (shape_.kind == ShapeKind::axes && view_.camera == "free")) {
            shape_.along = {constant("(1, 0, 0)"), constant("(0, 1, 0)"), constant("(0, 0, 1)")};
            axis_names_ = "xyz";
        } else {
            shape_.along = {constant("(1, 0)"), constant("(0, 1)")};
            axis_names_ = shape_.plane.is_ground() ? "xz" : "xy";
        }
    }

    /// How many sides, components or axes it has.
    std::size_t part_count() const {
        if (shape_.kind == ShapeKind::line || shape_.kind == ShapeKind::triangle)
            return shape_.terms.size() - (shape_.closed ? 0 : 1);
        if (shape_.kind == ShapeKind::axes || shape_.kind == ShapeKind::components)
            return shape_.along.size();
        return shape_.kind == ShapeKind::frame ? shape_.terms.size() : shape_.kind == ShapeKind::plot ? 2 : 0;
    }

    std::vector<JsonField> for_each_part(const char* key) const {
        const auto count = static_cast<double>(part_count());
        return field_[key] ? counted_items(field_[key], {count, count}) : std::vector<JsonField>();
    }

    std::string color_of(std::span<const Expression> terms) const {
        std::vector<int> used;
        for (const Expression& term : terms)
            collect_symbols(term, used);
        for (const int index : used)
            if (index < std::ssize(symbols_) && !symbols_[index].color.empty())
                return symbols_[index].color;
        return "";
    }

    void read_colors() {
        static const std::array<std::string, 3> axis_colors{"red", "green", "blue"};
        shape_.color = field_["color"].text_or(shape_.kind == ShapeKind::axes         ? "grey"
                                               : shape_.kind == ShapeKind::near_plane ? "camera.eye"
                                                                                      : color_of(shape_.terms));
        const std::vector<JsonField> colors = for_each_part("colors");
        for (std::size_t part = 0; part < part_count(); ++part) {
            std::string color = colors.empty() ? shape_.color : colors[part].text();
            if (shape_.kind == ShapeKind::frame && colors.empty() && !field_["color"])
                if (color = name_of_term(part).empty() ? "" : color_of({&shape_.terms[part], 1}); color.empty())
                    color = axis_colors.at(part);
            shape_.part_colors.push_back(std::move(color));
        }
    }

    /// Empty unless it is a lone symbol.
    std::string name_of_term(std::size_t index) const {
        return index < shape_.terms.size() && shape_.terms[index].kind == Expression::Kind::name
                   ? shape_.terms[index].text
                   : "";
    }

    std::string usual_label() const {
        const std::string name = name_of_term(0);
        switch (shape_.kind) {
        case ShapeKind::point:
            return name.empty() ? "" : "$" + name + "$";
        case ShapeKind::arrow:
            return name.empty() ? "{}" : "$|" + name + "|$ = {}";
        case ShapeKind::angle:
        case ShapeKind::circle:
            return name.empty() || shape_.terms.size() > 1 ? "{}" : "$" + name + "$ = {}";
        default:
            return shape_.kind == ShapeKind::plot && shape_.mark ? "{}" : "";
        }
    }

    std::string usual_part_label(std::size_t part) const {
        const std::string name = name_of_term(shape_.kind == ShapeKind::frame ? part : 0);
        switch (shape_.kind) {
        case ShapeKind::components:
            return name.empty() || axis_names_.empty() ? "{}" : fmt::format("${}.{}$ = {{}}", name, axis_names_[part]);
        case ShapeKind::triangle:
            return "{}";
        case ShapeKind::axes:
            return axis_names_.empty() ? "" : std::string(1, axis_names_[part]);
        case ShapeKind::frame:
            return name.empty() ? "" : "$" + name + "$";
        default:
            return "";
        }
    }

    ValueFormat own_format() const {
        if (shape_.kind == ShapeKind::angle)
            return {"°",
                    name_of_term(0).empty() || shape_.terms.size() > 1 ? 1 : symbols_[shape_.terms[0].symbol].decimals};
        if (shape_.terms.empty() || !shape_.over.empty())
            return {};
        const auto named = std::ranges::find(shape_.terms, Expression::Kind::name, &Expression::kind);
        return format_of(named == shape_.terms.end() ? shape_.terms[0] : *named, symbols_);
    }

    void read_labels() {
        ValueFormat chosen;
        if (field_["unit"])
            chosen.unit = field_["unit"].text();
        if (field_["decimals"])
            chosen.decimals = field_["decimals"].integer({0, 6});
        const auto parse = [&](const JsonField& field, const std::string& text) {
            return field.locate_errors([&] { return parse_label(text, symbols_, own_format(), chosen); });
        };
        const JsonField label = field_["label"];
        const bool bare = !shape_.repeats.empty() || (label && label.text().empty());
        shape_.label =
            parse(label, shape_.kind == ShapeKind::text ? label.text() : label.text_or(bare ? "" : usual_label()));
        const std::vector<JsonField> labels = for_each_part("labels");
        for (std::size_t part = 0; part < part_count(); ++part)
            shape_.part_labels.push_back(labels.empty() ? parse(field_, bare ? "" : usual_part_label(part))
                                                        : parse(labels[part], labels[part].text()));
    }

    void read_handle() {
        const JsonField drag = field_["drag"];
        if (!drag)
            return;
        if (!shape_.repeats.empty() || (!shape_.over.empty() && !shape_.mark))
            drag.fail("a shape that is repeated cannot be dragged, and nor can a curve or a plot with no mark");
        int numbers = 0;
        for (const JsonField& name : drag.is_text() ? std::vector{drag} : counted_items(drag, {1, 3})) {
            const int index = shape_.dragged.emplace_back(read_symbol_name(name, symbols_));
            if (!drag_target(symbols_[index]))
                name.fail("only a free symbol, a parameter, the state \"target\", or the state \"stick\" with the axes "
                          "\"xy\" can be dragged");
            numbers += symbols_[index].size;
        }
        if (numbers > 3)
            drag.fail("a handle changes more than the limit of 3 numbers");
    }

    const JsonField& field_;
    Symbols symbols_; ///< with the shape's own variables
    const StepView& view_;
    FigureShape shape_;
    std::string axis_names_; ///< a letter for each of the usual directions
};

} // namespace

FigurePlane read_plane(const JsonField& field) {
    static const std::vector<std::string> names{"ground", "paper", "side"};
    constexpr Vec3 forward{0, 0, -1};
    return std::array{FigurePlane{}, FigurePlane{{1, 0, 0}, forward}, FigurePlane{forward, up}}[field.choice(names)];
}

FigureShapes read_figure(const JsonField& field, const JsonField& named, const Symbols& symbols, const StepView& view) {
    const std::vector<JsonField> lists = named.members();
    std::vector<std::string> names(lists.size());
    std::ranges::transform(lists, names.begin(), &JsonField::name);
    FigureShapes shapes;
    double cost = 0;
    for (const JsonField& item : field.items()) {
        if (item.is_text() && names.empty())
            item.fail("a text here names a list in \"figures\", and the lesson has none");
        for (const JsonField& shape : item.is_text() ? lists[item.choice(names)].items() : std::vector{item}) {
            const FigureShape& added = shapes.emplace_back(ShapeReader(shape, symbols, view).read());
            double copies = shape_rows[static_cast<std::size_t>(added.kind)].cost;
            for (const Range& repeat : added.repeats)
                copies *= repeat.max - repeat.min + 1;
            if (cost += copies; cost > most_shapes)
                shape.fail(fmt::format("the figure has more than the limit of {} shapes", most_shapes));
        }
    }
    return shapes;
}

} // namespace feelbench
