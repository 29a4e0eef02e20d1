#include "core/analysis/reach/gates.h"

#include "core/analysis/reach/candidates.h"
#include "core/kernel/moves/move_context.h"

namespace feelbench {

Gates::Gates(const Survey& survey, const BodyParams& body) : survey_(survey), body_(body) {
    for (int index = 0; index < std::ssize(survey.world().level().solids); ++index)
        if (const Collider* solid = survey.world().moving_collider(index))
            gates_.emplace_back(index, survey.part(index)
                                           .bounds()
                                           .placed({glm::transpose(solid->pose.axes), solid->pose.to_local(Vec3(0))})
                                           .placed(solid->placement(0))
                                           .grown(Vec3(body.capsule_height(false) + body.radius + 2 * Survey::cell)));
}

bool Gates::are_near(const Anchor& place) const {
    return place.carrier < 0 && std::ranges::any_of(gates_, [&](const auto& gate) {
               return gate.second.holds({place.at, place.at});
           });
}

bool Gates::always_block(const Vec3& from, const Vec3& to, bool crouched, Nearby& nearby) const {
    constexpr int phases = 24;
    MoverRules rules = rules_for(body_, crouched);
    const double lift = std::min(body_.step_height, rules.length);
    rules.length -= lift;
    const auto blocks = [&](int solid, double time) {
        const Vec3 start = survey_.anchor_at(from + up * lift, solid, time).at;
        const Vec3 way = survey_.anchor_at(to + up * lift, solid, time).at - start;
        nearby.gather({survey_.part(solid)}, rules.at(start).bounds().swept(way));
        return nearby.deepest(rules.at(start)) || (from != to && nearby.sweep(rules.at(start), way));
    };
    return std::ranges::any_of(gates_, [&](const auto& gate) {
        int phase = 0;
        while (phase < phases && gate.second.holds({from, from}) &&
               blocks(gate.first, period_of(survey_, gate.first) * phase / phases))
            ++phase;
        return phase == phases;
    });
}

bool Gates::leave_room(Spot& spot, Nearby& nearby) const {
    if (!are_near(spot.place) || !always_block(spot.place.at, spot.place.at, spot.low, nearby))
        return true;
    spot.low = true;
    return body_.can_crouch() && !always_block(spot.place.at, spot.place.at, true, nearby);
}

void Gates::cut_links(std::vector<Spot>& spots, Nearby& nearby) const {
    for (int from = 0; from < std::ssize(spots); ++from) {
        if (!are_near(spots[from].place))
            continue;
        for (const Spot::Link& link : std::vector(spots[from].links)) {
            const Vec3& a = spots[from].place.at;
            const Vec3& b = spots[link.to].place.at;
            if (link.to < from || !always_block(a, b, link.crouched, nearby))
                continue;
            const bool crawls = body_.can_crouch() && !always_block(a, b, true, nearby);
            for (const auto& [own, other] : {std::pair{from, link.to}, {link.to, from}}) {
                const auto found = std::ranges::find(spots[own].links, other, &Spot::Link::to);
                found->crouched = true;
                if (!crawls)
                    spots[own].links.erase(found);
            }
        }
    }
}

} // namespace feelbench
