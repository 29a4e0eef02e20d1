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
        constexpr std::array endings{"", "s", "ed", "ing", "ning", "ging", "ward", "wards", "cycle", "loop", "forward"};
        for (const std::string_view& stem : stems)
            for (const std::string_view word : words_)
                if (word.starts_with(stem) && std::ranges::count(endings, word.substr(stem.size())) > 0)
                    return static_cast<int>(&stem - stems.begin());
        return std::nullopt;
    }
    bool has(Stems stems) const { return find(stems).has_value(); }
    /// Every word makes a name less plain, but one that only says "forward" counts for half.
    int penalty() const {
        return 2 * static_cast<int>(words_.size()) - (has({"forward", "fwd", "front", "f"}) ? 1 : 0);
    }

private:
    std::vector<std::string> words_;
};

struct Suggestion {
    Role role;
    int penalty; ///< among the clips of one role, the lowest wins
};

/// The more particular roles come first, since their names hold the others' words: "Jump_Land", "Crouch Idle".
std::optional<Suggestion> suggestion_for(std::string_view name) {
    const NameWords words(name);
    if (words.has({"death", "die",   "dying",  "attack",   "punch", "kick",    "hit",  "shoot",
                   "left",  "right", "strafe", "turn",     "sit",   "sitting", "swim", "swimming",
                   "climb", "to",    "side",   "sideways", "lie",   "lying"}))
        return std::nullopt;
    // Every role but one goes forward or nowhere, so a dodge or a jump backward has none.
    const bool backward = words.has({"back", "bwd", "reverse"});
    const auto as = [&](Role role, Stems stems, bool provided = true) -> std::optional<Suggestion> {
        const std::optional<int> rank = provided ? words.find(stems) : std::nullopt;
        const int passing = words.has({"start", "stop", "end"}) && is_gait(role) ? 200 : 0;
        return rank ? std::optional(Suggestion{role, passing + *rank * 8 + words.penalty()}) : std::nullopt;
    };
    for (const auto& suggestion : {
             as(Role::land, {"land"}),
             as(Role::fall, {"fall", "airborne", "midair"}),
             as(Role::fall, {"idle", "loop", "down"}, words.has({"jump"})),
             as(Role::jump, {"jump", "leap", "hop"}),
             as(Role::fall, {"air"}),
             as(Role::dash, {"dash", "dodge", "roll"}),
             as(Role::sneak, {"walk", "forward", "fwd", "move"}, words.has({"crouch"})),
             as(Role::sneak, {"sneak"}),
             as(Role::crouch, {"crouch", "duck"}),
             as(Role::back, {"back", "bwd", "backpedal", "walkback", "reverse"}),
             as(Role::run, {"run", "jog", "sprint", "gallop"}),
             as(Role::walk, {"walk", "move", "trot"}),
             as(Role::idle, {"idle", "stand", "breath", "survey", "wait", "rest", "static"}),
         })
        if (suggestion)
            return backward && suggestion->role != Role::back ? std::nullopt : suggestion;
    return std::nullopt;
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
    // In a file whose names say nothing, a cycle is most likely a walk.
    if (std::ranges::max(best.values) < 0)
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
    default:
        return {run, walk, idle};
    }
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
