#include "core/animation/role_matching.h"

#include "core/io/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace feelbench {
namespace {

using Stems = std::initializer_list<std::string_view>;

/// The words of a clip's name: "Puppet|RunBack_01" has "run" and "back".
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
    int count() const { return static_cast<int>(words_.size()); }

private:
    std::vector<std::string> words_;
};

struct Suggestion {
    Role role;
    int doubt; ///< among the clips of one role, the lowest wins
};

/// The more particular roles come first, since their names hold the others' words: "Jump_Land", "Crouch Idle".
std::optional<Suggestion> suggestion_for(std::string_view name) {
    const NameWords words(name);
    if (words.has({"death", "die", "dying", "attack", "punch", "kick", "hit", "shoot", "left", "right", "strafe",
                   "turn", "sit", "sitting", "swim", "swimming", "climb", "to"}))
        return std::nullopt;
    const auto as = [&](Role role, Stems stems, bool provided = true) -> std::optional<Suggestion> {
        const std::optional<int> rank = provided ? words.find(stems) : std::nullopt;
        const int passing = words.has({"start", "stop", "end"}) && is_gait(role) ? 100 : 0;
        return rank ? std::optional(Suggestion{role, passing + *rank * 4 + words.count()}) : std::nullopt;
    };
    for (const auto& suggestion : {
             as(Role::land, {"land"}),
             as(Role::fall, {"fall", "airborne", "midair"}),
             as(Role::fall, {"idle", "loop", "down"}, words.has({"jump"})),
             as(Role::jump, {"jump", "leap", "hop"}),
             as(Role::fall, {"air"}),
             as(Role::dash, {"dash", "dodge", "roll"}),
             as(Role::sneak, {"walk", "forward", "fwd", "move", "back"}, words.has({"crouch"})),
             as(Role::sneak, {"sneak"}),
             as(Role::crouch, {"crouch", "duck"}),
             as(Role::back, {"back", "bwd", "backpedal", "walkback", "reverse"}),
             as(Role::run, {"run", "jog", "sprint", "gallop"}),
             as(Role::walk, {"walk", "move", "trot"}),
             as(Role::idle, {"idle", "stand", "breath", "survey", "wait", "rest", "static"}),
         })
        if (suggestion)
            return suggestion;
    return std::nullopt;
}

PerRole<int> match_by_name(std::span<const Clip> clips) {
    PerRole<int> best;
    best.values.fill(-1);
    PerRole<int> doubts;
    for (int clip = 0; clip < std::ssize(clips); ++clip)
        if (const auto found = suggestion_for(clips[clip].name);
            found && (best[found->role] < 0 || found->doubt < doubts[found->role])) {
            best[found->role] = clip;
            doubts[found->role] = found->doubt;
        }
    // A file whose names say nothing most likely holds a walk.
    const auto moving = std::ranges::find_if(clips, [](const Clip& clip) { return clip.seconds > 0; });
    if (std::ranges::max(best.values) < 0 && moving != clips.end())
        best[Role::walk] = static_cast<int>(moving - clips.begin());
    return best;
}

/// From the nearest to the furthest.
std::vector<Role> lenders_to(Role role) {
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

PerRole<Casting> cast_roles(std::span<const Clip> clips, const PerRole<std::string>& chosen, Warnings& warnings) {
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
    PerRole<Casting> cast;
    for (const Role role : all_roles) {
        cast[role] = {own[role], role};
        for (const Role lender : lenders_to(role))
            if (cast[role].clip < 0 && own[lender] >= 0)
                cast[role] = {own[lender], lender};
    }
    return cast;
}

} // namespace feelbench
