// Bytes choose a sequence of calls to the kernel's C interface, and their arguments.
#include "core/kernel/math/random.h"
#include "tests/fuzz/choices.h"
#include "tests/fuzz/game_files.h"
#include "tests/fuzz/twin_worlds.h"

#include <cstring>
#include <random>
#include <utility>

#define CALL(function, ...) worlds_.call(#function, function, std::tuple{__VA_ARGS__})

namespace feelbench::fuzz {
namespace {

/// Gives changed bytes a checksum that fits, so that the checks behind it are reached.
std::string resealed_navigation(Choices& in) {
    const std::string& whole = game_files().navigation;
    const std::size_t body_start = whole.find('\n') + 1 + 2 * sizeof(std::uint32_t);
    const std::string body = in.overwritten(whole.substr(body_start));
    const std::uint32_t checksum = hash_of(body);
    return whole.substr(0, body_start - sizeof checksum)
        .append(reinterpret_cast<const char*>(&checksum), sizeof checksum)
        .append(body);
}

/// Steps all that there is, for a few ticks.
void play_everything(fb_world* world, const Things& things) {
    const fb_id camera = things.cameras.empty() ? 0 : things.cameras.back();
    const fb_targets targets{.size = sizeof targets, .camera = camera, .point = {3, 0, -5}};
    for (std::uint32_t tick = 0; tick < 3; ++tick) {
        const fb_input input{.size = sizeof input,
                             .buttons = (FB_BUTTON_JUMP | FB_BUTTON_LOCK) * (1 - tick % 2),
                             .move_y = 1,
                             .camera = camera};
        fb_world_step(world, 0.05);
        for (const fb_id id : things.crowds)
            fb_crowd_step(world, id, &targets);
        for (const fb_id id : things.characters)
            fb_character_step(world, id, &input);
        for (const fb_id id : things.cameras)
            fb_camera_step(world, id);
    }
}

class RandomGame {
public:
    explicit RandomGame(std::string_view bytes) : in_(bytes) {}

    /// Whether any tick was played.
    bool play() {
        if (!in_.rarely()) {
            load_preset();
            load_level();
            create_character();
            create_camera();
            load_navigation();
        }
        using G = RandomGame;
        static constexpr std::array actions{&G::tick,
                                            &G::tick,
                                            &G::tick,
                                            &G::load_preset,
                                            &G::edit_preset,
                                            &G::edit_preset,
                                            &G::load_level,
                                            &G::create_shape,
                                            &G::create_collider,
                                            &G::move_collider,
                                            &G::create_volume,
                                            &G::cast,
                                            &G::create_character,
                                            &G::control_character,
                                            &G::create_camera,
                                            &G::control_camera,
                                            &G::create_crowd,
                                            &G::load_navigation,
                                            &G::control_crowd,
                                            &G::read,
                                            &G::save,
                                            &G::restore,
                                            &G::roll_back,
                                            &G::use_preset,
                                            &G::remove};
        for (int left = 60; left > 0 && !in_.done() && end_ < 80; --left)
            (this->*in_.one_of(actions))();
        worlds_.require_same(things_);
        return ticked_;
    }

private:
    /// One of `ids` as a rule, or else any id or none.
    fb_id id_in(const Ids& ids) { return ids.empty() || in_.rarely() ? in_.index(end_) : in_.one_of(ids); }
    fb_id optional_id_in(const Ids& ids) { return ids.empty() || in_.byte() >= 224 ? 0 : id_in(ids); }
    fb_id stateful_id() {
        return id_in(*in_.one_of(std::array{&things_.characters, &things_.cameras, &things_.crowds}));
    }

    /// Takes the id that a call has left in `made_`.
    void note(bool succeeded, Ids& ids) {
        const fb_id id = std::exchange(made_, 0);
        require(succeeded ? id >= end_ : id == 0, "a call gives a new id if it succeeds, and none if it fails");
        if (!succeeded)
            return;
        ids.push_back(id);
        end_ = id + 1;
    }

    void load_preset() {
        source_ = in_.below(files_.texts.size());
        const std::string& whole = files_.texts[source_];
        const std::string text = in_.rarely() ? in_.cut_or_changed(whole) : whole;
        note(CALL(fb_preset_load, text.data(), text.size(), &made_), presets_);
    }

    void edit_preset() {
        static constexpr std::array words{"",           "spring",         "h\xC3\xA9ros",
                                          "h\xE9ros",   "goal / 0",       "position * 1e300",
                                          "jump.",      "agents.9.count", "modifiers.0.set.jump.speed",
                                          "volume:pool"};
        const fb_id preset = id_in(presets_);
        const Param& row = in_.one_of(files_.rows[source_]);
        const char* key = in_.rarely() ? in_.one_of(words) : row.key.c_str();
        double number = 0;
        const char* text = nullptr;
        if (in_.rarely() == (row.is_numeric() || row.kind == Param::Kind::flag)) {
            const std::string value(row.choices.empty() || in_.rarely() ? in_.one_of(words) : in_.one_of(row.choices));
            CALL(fb_preset_set_text, preset, key, value.c_str());
            CALL(fb_preset_get_text, preset, key, &text);
            return;
        }
        double value = row.is_numeric() ? in_.number(row.slider.min, row.slider.max) : in_.number(0, 1);
        if (in_.byte() >= 192)
            value = in_.byte() % 2 == 0 ? row.valid.min : row.valid.max;
        if (row.kind != Param::Kind::number && !in_.rarely())
            value = std::round(value);
        if (std::string_view(key).ends_with(".count"))
            value = std::min<double>(value, most_agents_in_group);
        if (CALL(fb_preset_set_number, preset, key, value) && CALL(fb_preset_get_number, preset, key, &number))
            require_finite({number});
    }

    void use_preset() { CALL(fb_use_preset, stateful_id(), id_in(presets_)); }
    void remove() { CALL(fb_remove, in_.index(end_)); }

    void load_level() {
        const int damage = in_.byte();
        const std::string bytes = damage < 192   ? files_.level
                                  : damage < 208 ? in_.cut_or_changed(files_.level)
                                                 : in_.overwritten(files_.level);
        fb_level level{sizeof level};
        if (!CALL(fb_level_load, bytes.data(), bytes.size(), optional_id_in(presets_), &level))
            return;
        require(level.first_collider == end_, "a level's ids are new");
        for (std::uint32_t left = level.collider_count; left > 0; --left)
            things_.colliders.push_back(end_++);
        end_ += level.volume_count;
        made_ = level.crowd;
        note(made_ != 0, things_.crowds);
    }

    void create_shape() { note(make_shape(in_.below(7)), shapes_); }

    bool make_shape(std::uint32_t kind) {
        if (kind == 0)
            return CALL(fb_shape_box, in_.size(), &made_);
        if (kind == 1)
            return CALL(fb_shape_sphere, in_.number(0.1, 3), &made_);
        if (kind == 2)
            return CALL(fb_shape_capsule, in_.number(0.1, 2), in_.number(0.1, 6), &made_);
        if (kind == 3)
            return CALL(fb_shape_cylinder, in_.number(0.1, 2), in_.number(0.1, 6), &made_);
        // A count is either within these arrays or past its limit.
        const auto count = [&](std::uint32_t least, std::uint32_t most) {
            return in_.rarely() ? in_.one_of(std::array{0U, 1U, ~0U}) : least + in_.below(most - least + 1);
        };
        std::array<float, 18> numbers{};
        for (float& number : numbers)
            number = static_cast<float>(std::clamp(in_.number(3), -1e38, 1e38));
        if (kind == 4)
            return CALL(fb_shape_hull, numbers.data(), count(4, 6), &made_);
        if (kind == 5)
            return CALL(fb_shape_height_field, numbers.data(), count(2, 4), count(2, 4), in_.number(0.1, 4),
                        in_.number(0.1, 4), &made_);
        std::array<std::uint32_t, 9> indices{};
        for (std::uint32_t& index : indices)
            index = in_.index(5);
        return CALL(fb_shape_mesh, numbers.data(), count(5, 6), indices.data(), count(1, 3), &made_);
    }

    void create_collider() {
        if (shapes_.empty() || in_.byte() < 128)
            create_shape();
        fb_collider_def def{in_.size_of<fb_collider_def>(), id_in(shapes_), in_.pose(),
                            static_cast<std::uint32_t>(in_.index(8))};
        if (in_.byte() >= 192)
            def = {def.size, def.shape, def.pose, def.flags, in_.vector(4), in_.number(0.2, 4), in_.number(360)};
        const bool made = CALL(fb_collider_create, &def, &made_);
        note(made, (def.flags & FB_COLLIDER_MOVABLE) != 0 ? things_.movables : things_.colliders);
    }

    void move_collider() {
        const fb_id collider = id_in(things_.movables.empty() ? things_.colliders : things_.movables);
        switch (in_.below(4)) {
        case 0:
            CALL(fb_collider_teleport, collider, in_.pose());
            break;
        case 1:
            CALL(fb_collider_convey, collider, in_.vector(10));
            break;
        default:
            CALL(fb_collider_move, collider, in_.pose());
        }
    }

    void create_volume() {
        const fb_volume_def def{in_.size_of<fb_volume_def>(),
                                in_.index(5),
                                in_.rarely() ? nullptr : "pool",
                                in_.pose(),
                                in_.size(),
                                in_.vector(20)};
        Ids volumes;
        note(CALL(fb_volume_create, &def, &made_), volumes);
    }

    void cast() {
        fb_contact hit{in_.size_of<fb_contact>()};
        if (!CALL(fb_cast, in_.vector(6), in_.vector(6), in_.byte() < 128 ? 0 : in_.number(0, 2), &hit))
            return;
        require_finite({hit.point.x, hit.point.y, hit.point.z, hit.normal.x, hit.normal.y, hit.normal.z});
        require(hit.fraction >= 0 && hit.fraction <= 1, "a cast's hit is on its way");
    }

    void create_character() {
        note(CALL(fb_character_create, id_in(presets_), in_.place(), in_.number(180), &made_), things_.characters);
    }

    fb_input input() {
        return {in_.size_of<fb_input>(),         in_.below(1024), in_.number(1), in_.number(1),
                optional_id_in(things_.cameras), in_.number(180)};
    }

    void control_character() {
        const fb_id character = id_in(things_.characters);
        const std::vector<Modifier>& modifiers = files_.presets[source_].modifiers;
        switch (in_.below(6)) {
        case 0:
            CALL(fb_character_impulse, character, in_.vector(30));
            break;
        case 1:
            CALL(fb_character_launch, character, in_.vector(30));
            break;
        case 2:
            CALL(fb_character_teleport, character, in_.place(), in_.number(180));
            break;
        case 3:
            CALL(fb_character_face, character, in_.number(180));
            break;
        case 4:
            CALL(fb_character_hold_modifier, character,
                 modifiers.empty() ? "\xE9t\xE9" : in_.one_of(modifiers).name.c_str(), in_.index(3));
            break;
        default:
            const fb_input held = input();
            CALL(fb_character_step, character, &held);
        }
    }

    void create_camera() {
        note(CALL(fb_camera_create, id_in(presets_), id_in(things_.characters), &made_), things_.cameras);
    }

    void control_camera() {
        const fb_id camera = id_in(things_.cameras);
        switch (in_.below(7)) {
        case 0:
            CALL(fb_camera_stick, camera, in_.number(1), in_.number(1));
            break;
        case 1:
            CALL(fb_camera_look, camera, in_.number(3000), in_.number(3000), in_.number(20));
            break;
        case 2:
            CALL(fb_camera_point, camera, in_.number(180), in_.number(90));
            break;
        case 3:
            CALL(fb_camera_offer_target, camera, in_.index(4), in_.place());
            break;
        case 4:
            CALL(fb_camera_shake, camera, in_.number(0, 10));
            break;
        case 5:
            CALL(fb_camera_follow, camera, id_in(things_.characters));
            break;
        default:
            CALL(fb_camera_step, camera);
        }
    }

    void create_crowd() {
        const fb_crowd_def def{in_.size_of<fb_crowd_def>(), id_in(presets_), in_.place(), in_.number(180),
                               in_.number(0, 5)};
        note(CALL(fb_crowd_create, &def, &made_), things_.crowds);
    }

    void load_navigation() {
        const fb_id crowd = id_in(things_.crowds);
        if (in_.rarely()) {
            const std::string bytes = in_.cut_or_changed(files_.navigation);
            require(!CALL(fb_crowd_load_navigation, crowd, bytes.data(), bytes.size()), "damage is noticed");
            return;
        }
        const std::string bytes = in_.byte() < 160 ? files_.navigation : resealed_navigation(in_);
        CALL(fb_crowd_load_navigation, crowd, bytes.data(), bytes.size());
    }

    fb_targets targets() {
        return {in_.size_of<fb_targets>(), optional_id_in(things_.characters), optional_id_in(things_.cameras),
                in_.place(), in_.place()};
    }

    void control_crowd() {
        const fb_id crowd = id_in(things_.crowds);
        std::int32_t agent = 0;
        std::uint32_t count = 0;
        switch (in_.below(4)) {
        case 0:
            CALL(fb_crowd_add, crowd, in_.index(2), in_.place(), in_.number(180), &agent);
            break;
        case 1:
            CALL(fb_crowd_remove, crowd, in_.index(8));
            break;
        case 2:
            CALL(fb_crowd_count, crowd, &count);
            break;
        default:
            const fb_targets given = targets();
            const std::array agents{in_.index(6), in_.index(6), in_.index(6)};
            CALL(fb_crowd_step_agents, crowd, &given, agents.data(), in_.rarely() ? ~0U : in_.below(4));
        }
    }

    /// Several ticks with one input, in the order that the header gives.
    void tick() {
        const double seconds = in_.byte() < 128 ? 1.0 / 60 : in_.number(0.001, 0.1);
        const fb_input held = input();
        const fb_targets given = targets();
        for (int left = 1 + in_.byte() % 12; left > 0 && CALL(fb_world_step, seconds); --left) {
            for (const fb_id crowd : things_.crowds)
                CALL(fb_crowd_step, crowd, &given);
            for (const fb_id character : things_.characters)
                ticked_ = CALL(fb_character_step, character, &held) || ticked_;
            for (const fb_id camera : things_.cameras)
                CALL(fb_camera_step, camera);
        }
        worlds_.require_same(things_);
    }

    /// With the wrong ids, indices and sizes that comparing the worlds never uses.
    void read() {
        fb_character_state state{in_.size_of<fb_character_state>()};
        fb_contact contact{in_.size_of<fb_contact>()};
        fb_clip clip{in_.size_of<fb_clip>()};
        fb_view view{in_.size_of<fb_view>()};
        fb_agent agent{in_.size_of<fb_agent>()};
        fb_pose pose;
        CALL(fb_character_read, id_in(things_.characters), &state);
        CALL(fb_character_contact, id_in(things_.characters), in_.index(3), &contact);
        CALL(fb_character_clip, id_in(things_.characters), in_.index(30), &clip);
        CALL(fb_camera_read, id_in(things_.cameras), &view);
        CALL(fb_crowd_read, id_in(things_.crowds), in_.index(8), &agent);
        CALL(fb_collider_read, id_in(things_.colliders), &pose);
        const std::int32_t list = in_.index(4);
        const char* name = fb_name(list, in_.index(30));
        require(!name || std::strlen(name) > 0, "a name is not empty");
    }

    void save() {
        saved_id_ = in_.byte() < 96 ? 0 : stateful_id();
        state_ = worlds_.saved(saved_id_);
        std::vector<char> too_small(1 + in_.below(state_.size() / 2));
        std::uint32_t size = 0;
        require(!CALL(fb_save, saved_id_, too_small.data(), too_small.size(), &size), "a small buffer is refused");
    }

    void restore() {
        if (state_.empty())
            return save();
        const fb_id id = in_.byte() < 160 ? saved_id_ : stateful_id();
        if (in_.byte() < 192) {
            CALL(fb_restore, id, state_.data(), state_.size());
            return;
        }
        const std::string damaged = in_.cut_or_changed(state_);
        require(!CALL(fb_restore, id, damaged.data(), damaged.size()), "damage is noticed");
    }

    void roll_back() { worlds_.require_repeats(things_, play_everything); }

    const GameFiles& files_ = game_files();
    Choices in_;
    TwinWorlds worlds_;
    Ids presets_, shapes_;
    Things things_;
    fb_id made_ = 0;
    fb_id end_ = 1;          ///< above every id so far
    std::size_t source_ = 0; ///< the built-in preset that was loaded last
    fb_id saved_id_ = 0;
    std::string state_;
    bool ticked_ = false;
};

} // namespace

bool feed_kernel(std::string_view bytes) {
    return RandomGame(bytes).play();
}

std::vector<std::string> kernel_seeds() {
    // Each loads another preset, sets up and ticks with the sound values that zeros choose, and goes on at random.
    std::vector<std::string> seeds(game_files().texts.size(), std::string(300, 0));
    std::mt19937 random(1);
    for (char preset = 0; std::string & seed : seeds) {
        seed[1] = preset++;
        std::generate(seed.begin() + 50, seed.end(), [&] { return static_cast<char>(random()); });
    }
    return seeds;
}

} // namespace feelbench::fuzz
