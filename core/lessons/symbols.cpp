#include "core/lessons/symbols.h"

#include "core/lessons/evaluate.h"
#include "core/runs/channels.h"

#include <array>

namespace feelbench {
namespace {

constexpr double no_value = std::numeric_limits<double>::quiet_NaN();

/// 1 when every agent heads the same way, near 0 when they head every way (Vicsek's order parameter).
Vec3 crowd_order(const State& state, int /*agent*/) {
    Vec2 sum{0};
    for (const Agent& agent : state.crowd.agents)
        sum += unit_or(flat(agent.velocity));
    return Vec3(glm::length(sum) / std::ssize(state.crowd.agents));
}

/// The mean distance of the agents from their centre.
Vec3 crowd_spread(const State& state, int /*agent*/) {
    const auto count = static_cast<double>(state.crowd.agents.size());
    Vec2 center{0};
    for (const Agent& agent : state.crowd.agents)
        center += flat(agent.position) / count;
    double sum = 0;
    for (const Agent& agent : state.crowd.agents)
        sum += glm::distance(flat(agent.position), center);
    return Vec3(sum / count);
}

/// The mean distance from an agent to its nearest neighbour, over a sample of them so that a big crowd stays cheap.
Vec3 crowd_room(const State& state, int /*agent*/) {
    const std::span<const Agent> agents = state.crowd.agents;
    const auto sample = agents.first(std::min<std::size_t>(agents.size(), 64));
    double sum = 0;
    for (const Agent& agent : sample) {
        double nearest = std::numeric_limits<double>::infinity();
        for (const Agent& other : agents)
            if (const Vec2 gap = flat(other.position - agent.position); &other != &agent)
                nearest = std::min(nearest, glm::dot(gap, gap));
        sum += std::sqrt(nearest);
    }
    return Vec3(sum / std::ssize(sample));
}

template <Vec3 Agent::*field>
Vec3 agent_field(const State& state, int agent) {
    return agent >= 0 && agent < std::ssize(state.crowd.agents) ? state.crowd.agents[agent].*field : Vec3(no_value);
}

/// Where the player's feet are in a 16:9 picture, as shares of its width and height from its middle.
Vec3 picture_position(const State& state, int /*agent*/) {
    const View& view = state.camera.view;
    const Vec3 middle = on_near_plane(view, {0, 0}) - view.eye;
    const Vec3 way = state.player.position - view.eye;
    const double depth = glm::dot(way, middle) / glm::dot(middle, middle);
    const auto share = [&](const Vec2& edge) {
        const Vec3 half = on_near_plane(view, edge) - view.eye - middle;
        return glm::dot(way, half) / (2 * depth * glm::dot(half, half));
    };
    return depth > 0 ? Vec3(share({1, 0}), share({0, 1}), 0) : Vec3(no_value);
}

/// What a lesson needs of a state and no graph can plot.
struct Reading {
    std::string_view key;
    bool is_vector;
    Vec3 (*read)(const State& state, int agent);
};

const std::array readings{
    Reading{"time", false, [](const State& s, int) { return Vec3(s.time); }},
    Reading{"grounded", false, [](const State& s, int) { return Vec3(s.player.ground.grounded ? 1 : 0); }},
    Reading{"position", true, [](const State& s, int) { return s.player.position; }},
    Reading{"velocity", true, [](const State& s, int) { return s.player.velocity; }},
    Reading{"stick", true, [](const State& s, int) { return Vec3(s.input.move, 0); }},
    Reading{"target", true, [](const State& s, int) { return to_3d(s.input.target); }},
    Reading{"camera_eye", true, [](const State& s, int) { return s.camera.view.eye; }},
    Reading{"camera_follower", true,
            [](const State& s, int) {
                return s.camera.rig == Rig::follower ? s.camera.rigs.follower.position.value
                                                     : s.camera.rigs.orbit.eye.value;
            }},
    Reading{"near_plane_left", true,
            [](const State& s, int) {
                return on_near_plane(s.camera.view, {-1, 0});
            }},
    Reading{"picture_position", true, picture_position},
    Reading{"agent_position", true, agent_field<&Agent::position>},
    Reading{"agent_velocity", true, agent_field<&Agent::velocity>},
    Reading{"crowd_order", false, crowd_order},
    Reading{"crowd_spread", false, crowd_spread},
    Reading{"crowd_room", false, crowd_room},
};

const Reading* find_reading(std::string_view key) {
    const auto found = std::ranges::find(readings, key, &Reading::key);
    return found == readings.end() ? nullptr : &*found;
}

Vec3 read_state(const Symbol& symbol, const State& state, int watched) {
    const int agent = symbol.agent >= 0 ? symbol.agent : watched;
    if (const Reading* reading = find_reading(symbol.key))
        return reading->read(state, agent);
    const Channel* channel = find_channel(symbol.key);
    return Vec3(channel ? channel->read(state, agent) : no_value);
}

const DebugShape* find_mark(const Symbol& symbol, const Report& report, const SymbolValues& values) {
    const double wanted = symbol.nth ? std::round(evaluate(*symbol.nth, values).number()) : 1;
    double seen = 0;
    for (const DebugShape& mark : report.marks)
        if (mark.name == symbol.key && ++seen == wanted)
            return &mark;
    return nullptr;
}

Vec3 read_mark(const Symbol& symbol, const DebugShape* mark) {
    if (!mark)
        return Vec3(no_value);
    switch (symbol.source) {
    case Symbol::Source::vector:
        return mark->extent;
    case Symbol::Source::point:
        return mark->at;
    case Symbol::Source::end:
        return mark->at + mark->extent;
    default:
        return Vec3(mark->value);
    }
}

Quantity select_axes(const Symbol& symbol, const Vec3& whole) {
    Quantity kept = Quantity::of(whole.x);
    for (int index = 0; index < std::ssize(symbol.axes); ++index)
        kept.parts[index] = whole[symbol.axes[index] - 'x'];
    kept.size = symbol.size;
    return kept;
}

/// How far the tick moved the body that the symbol's place goes with, if it is such a place.
Vec3 travel_with(const Symbol& symbol, const State& before, const State& after, int watched) {
    using Source = Symbol::Source;
    const bool is_state = symbol.source == Source::state || symbol.source == Source::before;
    const bool is_mark = symbol.source == Source::point || symbol.source == Source::end;
    if (is_state && symbol.key == "agent_position")
        return read_state(symbol, after, watched) - read_state(symbol, before, watched);
    const bool of_camera = symbol.key.starts_with("camera") && symbol.key != "camera.target";
    const bool with_player = symbol.key == "position" || symbol.key == "near_plane_left" || of_camera ||
                             (is_mark && symbol.key.starts_with("move."));
    return (is_state || is_mark) && with_player && !symbol.axes.empty() ? after.player.position - before.player.position
                                                                        : Vec3(0);
}

} // namespace

Symbols with_free_values(Symbols symbols, const SymbolSettings& settings) {
    for (const auto& [index, value] : settings)
        symbols.at(index).value = value;
    return symbols;
}

SymbolValues with_values(const Symbols& symbols, SymbolValues values, const SymbolSettings& settings) {
    for (int index = 0; index < std::ssize(symbols); ++index) {
        const auto setting = std::ranges::find(settings, index, &SymbolSettings::value_type::first);
        if (setting != settings.end())
            values[index] = setting->second;
        else if (symbols[index].source == Symbol::Source::definition)
            values[index] = evaluate(symbols[index].definition, values);
    }
    return values;
}

SymbolValues without_simulation(const Symbols& symbols, const SymbolValues& values) {
    using enum Symbol::Source;
    SymbolValues kept = values;
    for (std::size_t index = 0; index < symbols.size(); ++index) {
        const Symbol& symbol = symbols[index];
        if (symbol.source == definition && values[index].known())
            kept[index] = evaluate(symbol.definition, kept);
        else if (symbol.source != param && symbol.source != free)
            kept[index] = Quantity::unknown(symbol.size);
    }
    return kept;
}

SymbolValues between_ticks(const Symbols& symbols, const SymbolValues& values, const State& before, const State& after,
                           int watched, double blend) {
    SymbolSettings moved;
    for (int index = 0; index < std::ssize(symbols); ++index)
        if (const Vec3 travel = travel_with(symbols[index], before, after, watched); travel != Vec3(0))
            moved.emplace_back(index,
                               Quantity{values[index].parts - select_axes(symbols[index], travel).parts * (1 - blend),
                                        values[index].size});
    return with_values(symbols, values, moved);
}

Vec3 on_near_plane(const View& view, const Vec2& across) {
    constexpr double near_plane = 0.1;
    const Vec3 forward = view_direction(view.yaw, view.pitch);
    const Vec3 right = to_3d(right_of(heading(view.yaw)));
    const Vec2 aside = across * Vec2(picture_aspect, 1) * std::tan(radians(view.fov / 2));
    return view.eye + (forward + right * aside.x + glm::cross(right, forward) * aside.y) * near_plane;
}

Symbols standard_symbols() {
    using enum Symbol::Source;
    return {{.name = "t", .source = state, .key = "time", .label = "time", .unit = "s", .decimals = 3},
            {.name = "dt", .source = param, .label = "length of a tick", .unit = "s", .decimals = 4}};
}

std::vector<std::string> state_keys() {
    std::vector<std::string> keys;
    keys.reserve(readings.size() + channels().size());
    for (const Reading& reading : readings)
        keys.emplace_back(reading.key);
    for (const Channel& channel : channels())
        keys.emplace_back(channel.key);
    return keys;
}

bool state_is_vector(std::string_view key) {
    const Reading* reading = find_reading(key);
    return reading && reading->is_vector;
}

SymbolReader::SymbolReader(const Symbols& symbols, const Preset& preset)
    : symbols_(&symbols), values_(symbols.size(), Quantity::unknown()) {
    Preset copy = preset;
    const ParamTable table = parameters(copy);
    for (std::size_t index = 0; index < symbols.size(); ++index) {
        if (symbols[index].source != Symbol::Source::param)
            continue;
        if (symbols[index].name == "dt")
            values_[index] = Quantity::of(preset.dt());
        else if (const Param* param = table.find(symbols[index].key); param && param->is_numeric())
            values_[index] = Quantity::of(std::get<double>(param->get()));
        else if (param && param->kind == Param::Kind::flag)
            values_[index] = Quantity::of(std::get<bool>(param->get()) ? 1 : 0);
    }
}

const SymbolValues& SymbolReader::read(const State& before, const State& after, const Report& report) {
    using Source = Symbol::Source;
    for (std::size_t index = 0; index < values_.size(); ++index) {
        const Symbol& symbol = (*symbols_)[index];
        if (symbol.source == Source::definition)
            values_[index] = evaluate(symbol.definition, values_);
        else if (symbol.source == Source::free)
            values_[index] = symbol.value;
        else if (symbol.source == Source::state)
            values_[index] = select_axes(symbol, read_state(symbol, after, report.agent));
        else if (symbol.source == Source::before)
            values_[index] = select_axes(symbol, read_state(symbol, before, report.agent));
        else if (symbol.source != Source::param)
            values_[index] = select_axes(symbol, read_mark(symbol, find_mark(symbol, report, values_)));
    }
    return values_;
}

} // namespace feelbench
