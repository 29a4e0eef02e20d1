#include "core/animation/role_matching.h"

#include "core/io/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace feelbench {
namespace {

using Stems = std::initializer_list<std::string_view>;

/// The words of a clip's name: "Armature|RunBack_01" has "run" and "back".
class NameWords {
public:
    explicit NameWords(std::string_view name) {
        const auto is_upper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
        const auto is_lower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
        char last = ' ';
        for (const char letter : name.substr(name.find('|') + 1)) {
            if (is_upper(letter) || is_lower(letter)) {
                if (is_upper(letter) ? !is_upper(last) : !is_upper(last) && !is_lower(last))
                    words_.emplace_back();
                words_.back() += lowered({&letter, 1});
            }
            last = letter;
        }
    }

    /// The place in `stems` of the first that some word is a form of.
    std::optional<int> find(Stems stems) const {
        constexpr std::array endings{"",     "s",    "ed",    "ing",   "ning", "ging",   "ming",
                                     "ding", "ward", "wards", "cycle", "loop", "forward"};
        for (const std::string_view& stem : stems)
            for (const std::string_view word : words_)
                if (word.starts_with(stem) && std::ranges::count(endings, word.substr(stem.size())) > 0)
                    return static_cast<int>(&stem - stems.begin());
        return std::nullopt;
    }
    bool has(Stems stems) const { return find(stems).has_value(); }
    /// Whether `second` comes straight after `first`.
    bool has_pair(std::string_view first, std::string_view second) const {
        return !std::ranges::search(words_, std::array{first, second}).empty();
    }
    /// Every word makes a name less plain, but one that only says "forward" counts for half.
    int penalty() const {
        return 2 * static_cast<int>(words_.size()) - (has({"forward", "fwd", "front", "f"}) ? 1 : 0);
    }

private:
    std::vector<std::string> words_;
};

/// The roles of ledges, walls, water and the other moves that a preset may turn on.
bool has_own_move(Role role) {
    return role >= Role::hang;
}

struct Suggestion {
    Role role;
    int penalty; ///< among the clips of one role, the lowest wins
};

/// A name suits a role if it has one of the stems, of which the first suits best.
struct NameRule {
    Role role;
    Stems stems;
    bool provided = true;
    int penalty = 0;
};

std::optional<Suggestion> first_met(const NameWords& words, std::initializer_list<NameRule> rules) {
    for (const NameRule& rule : rules)
        if (const std::optional<int> rank = rule.provided ? words.find(rule.stems) : std::nullopt) {
            const bool is_held = is_gait(rule.role) || (has_own_move(rule.role) && rule.role != Role::mantle);
            const int passing = is_held && words.has({"start", "stop", "end"}) ? 200 : 0;
            return Suggestion{rule.role, rule.penalty + passing + *rank * 8 + words.penalty()};
        }
    return std::nullopt;
}

bool goes_aside(const NameWords& words) {
    return words.has({"left", "right", "strafe", "turn", "side", "sideways"});
}

bool goes_backward(const NameWords& words) {
    return words.has({"back", "bwd", "reverse"});
}

/// Such a name is never one for moving on foot, whatever else it says: "Wall Run", "Swim_Idle", "Slide Jump".
bool names_a_move(const NameWords& words) {
    return words.has({"hang",    "freehang", "ledgegrab", "edgegrab", "mantle", "mantling", "vault",     "climb",
                      "climbup", "ladder",   "wallslide", "wallrun",  "glide",  "gliding",  "glider",    "parachute",
                      "skid",    "slide",    "sliding",   "tread",    "swim",   "ledge",    "wallclimb", "pullup"}) ||
           (words.has({"wall"}) && words.has({"run", "cling", "grab"})) ||
           (words.has({"edge"}) && words.has({"grab"})) || (words.has({"water"}) && words.has({"idle"})) ||
           words.has_pair("pull", "up");
}

std::optional<Suggestion> move_suggestion(const NameWords& words) {
    using enum Role;
    if (goes_backward(words) ||
        words.has({"jump", "hop", "land", "drop", "enter", "exit", "shimmy", "stair", "walk", "flip"}))
        return std::nullopt;
    const bool wall = words.has({"wall"});
    // Packs often have these two only for a wall on the left and on the right.
    if (const auto found = first_met(words, {{wall_slide, {"wallslide"}},
                                             {wall_slide, {"slide", "sliding", "cling", "grab"}, wall},
                                             {wall_run, {"wallrun"}},
                                             {wall_run, {"run"}, wall && !words.has({"climb", "up"})},
                                             {skid, {"skid"}}}))
        return found;
    if (words.has_pair("to", "top") || (words.has_pair("hang", "to") && words.has({"crouch", "stand"})))
        return first_met(words, {{mantle, {"climb", "hang"}, !words.has({"ladder"}), 40}});
    if (goes_aside(words) || words.has({"to", "down", "l", "r"}))
        return std::nullopt;
    const bool still = words.has({"idle"});
    const bool at_ledge = words.has({"ledge", "edge", "hang", "freehang"});
    const bool goes_on = wall || words.has({"ladder", "rope", "loop", "cycle"});
    return first_met(words, {{glide, {"glide", "gliding", "glider", "parachute"}},
                             {ground_slide, {"slide", "sliding"}, !words.has({"ladder"})},
                             {tread, {"tread"}},
                             {tread, {"swim", "water"}, still},
                             {swim, {"swim"}},
                             {mantle, {"mantle", "mantling", "pullup", "pull"}},
                             {mantle, {"climb", "climbup", "up"}, at_ledge, 8},
                             {mantle, {"climbup", "up", "over"}, !goes_on, 16},
                             {mantle, {"vault"}, true, 60},
                             {hang, {"hang", "freehang", "ledgegrab", "edgegrab", "grab", "ledge"}},
                             {hang, {"climb", "ladder"}, still, 60},
                             {climb, {"ladder", "climb", "climbup", "wallclimb"}}});
}

/// The more particular roles come first, since their names hold the others' words: "Jump_Land", "Crouch Idle".
std::optional<Suggestion> suggestion_for(std::string_view name) {
    using enum Role;
    const NameWords words(name);
    if (words.has(
            {"death", "die", "dying", "attack", "punch", "kick", "hit", "shoot", "sit", "sitting", "lie", "lying"}))
        return std::nullopt;
    if (names_a_move(words))
        return move_suggestion(words);
    if (goes_aside(words) || (words.has({"to"}) && !words.has_pair("to", "stop")))
        return std::nullopt;
    const auto found = first_met(words, {{skid, {"run", "sprint"}, words.has({"stop"}), 20},
                                         {land, {"land"}},
                                         {fall, {"fall", "airborne", "midair"}},
                                         {fall, {"idle", "loop", "down"}, words.has({"jump"})},
                                         {jump, {"jump", "leap", "hop"}},
                                         {fall, {"air"}},
                                         {dash, {"dash", "dodge", "roll"}},
                                         {sneak, {"walk", "forward", "fwd", "move"}, words.has({"crouch"})},
                                         {sneak, {"sneak"}},
                                         {crouch, {"crouch", "duck"}},
                                         {back, {"back", "bwd", "backpedal", "walkback", "reverse"}},
                                         {run, {"run", "jog", "sprint", "gallop"}},
                                         {walk, {"walk", "move", "trot"}},
                                         {idle, {"idle", "stand", "breath", "survey", "wait", "rest", "static"}},
                                         {glide, {"fly"}, true, 60},
                                         {tread, {"float"}, true, 60}});
    // Every role but one goes forward or nowhere, so a dodge or a jump backward has none.
    const bool suits =
        found && (found->role == back || !goes_backward(words)) && (found->role == skid || !words.has({"to"}));
    return suits ? found : std::nullopt;
}

/// How far the keys get from the first of them: at most, and at the end.
template <class T>
std::pair<float, float> travel_of(const std::vector<Key<T>>& keys) {
    float furthest = 0;
    float last = 0;
    for (const Key<T>& key : keys) {
        last = glm::length(key.value - keys[0].value);
        if constexpr (std::is_same_v<T, glm::quat>) // whose negative is the same rotation
            last = std::min(last, glm::length(key.value + keys[0].value));
        furthest = std::max(furthest, last);
    }
    return {furthest, last};
}

enum class ClipMotion { pose, one_way, there_and_back };

ClipMotion motion_of(const Clip& clip) {
    constexpr float longest_pose_seconds = 0.15F; // exporters write a pose as two or three frames
    constexpr float least_travel = 1e-3F;
    ClipMotion motion = ClipMotion::pose;
    if (clip.seconds <= longest_pose_seconds)
        return motion;
    for (const Track& track : clip.tracks)
        for (const auto& [furthest, last] :
             {travel_of(track.translation), travel_of(track.rotation), travel_of(track.scale)})
            if (furthest > least_travel)
                motion = std::max(motion, last < furthest / 2 ? ClipMotion::there_and_back : ClipMotion::one_way);
    return motion;
}

PerRole<int> match_by_name(std::span<const Clip> clips) {
    PerRole<int> best;
    best.values.fill(-1);
    PerRole<int> penalties;
    for (int clip = 0; clip < std::ssize(clips); ++clip) {
        const auto found = suggestion_for(clips[clip].name);
        if (!found || (is_gait(found->role) && motion_of(clips[clip]) == ClipMotion::pose))
            continue;
        if (best[found->role] < 0 || found->penalty < penalties[found->role]) {
            best[found->role] = clip;
            penalties[found->role] = found->penalty;
        }
    }
    // In a file whose names say nothing of moving on foot, a cycle is most likely its way of getting about.
    if (std::ranges::all_of(all_roles, [&](Role role) { return has_own_move(role) || best[role] < 0; }))
        if (const auto cycle = std::ranges::find(clips, ClipMotion::there_and_back, motion_of); cycle != clips.end())
            best[Role::walk] = static_cast<int>(cycle - clips.begin());
    return best;
}

/// From the nearest to the furthest.
std::vector<Role> fallbacks_for(Role role) {
    using enum Role;
    switch (role) {
    case idle:
        return {walk, run};
    case walk:
        return {run, idle};
    case run:
    case back:
        return {walk, run, idle};
    case jump:
    case fall:
        return {jump, fall, run, walk, idle};
    case land:
        return {idle, walk, run};
    case crouch:
        return {sneak, idle, walk, run};
    case sneak:
        return {crouch, walk, run, idle};
    case dash:
    case wall_run:
        return {run, walk, idle};
    case hang:
    case wall_slide:
        return {hang, wall_slide, climb, fall, jump, idle, walk, run};
    case mantle:
        return {climb, jump, fall, run, walk, idle};
    case glide:
        return {fall, jump, run, walk, idle};
    case skid:
        return {land, idle, walk, run};
    case ground_slide:
        return {crouch, sneak, idle, walk, run};
    case tread:
        return {swim, idle, walk, run};
    case swim:
        return {tread, walk, run, idle};
    case climb:
        return {walk, run, idle};
    }
    return {};
}

} // namespace

std::optional<Role> role_named(std::string_view clip_name) {
    const auto suggestion = suggestion_for(clip_name);
    return suggestion ? std::optional(suggestion->role) : std::nullopt;
}

PerRole<RoleClip> assign_clips(std::span<const Clip> clips, const PerRole<std::string>& chosen, Warnings& warnings) {
    PerRole<int> own = match_by_name(clips);
    for (const Role role : all_roles) {
        if (chosen[role].empty())
            continue;
        if (const auto named = std::ranges::find(clips, chosen[role], &Clip::name); named != clips.end())
            own[role] = static_cast<int>(named - clips.begin());
        else if (chosen[role] == no_clip_name)
            own[role] = -1;
        else
            warnings.push_back(fmt::format("model.roles.{}: the model has no clip named \"{}\", so another is used",
                                           role_names[role], excerpt(chosen[role])));
    }
    PerRole<RoleClip> assigned;
    for (const Role role : all_roles) {
        assigned[role] = {own[role], role};
        for (const Role fallback : fallbacks_for(role))
            if (assigned[role].clip < 0 && own[fallback] >= 0)
                assigned[role] = {own[fallback], fallback};
    }
    return assigned;
}

} // namespace feelbench
