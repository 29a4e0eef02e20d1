#include "core/kernel/collision/collision_world.h"

#include "core/kernel/collision/sweep.h"

#include <utility>

namespace feelbench {
namespace {

/// Everywhere that a part gets to as its collider follows its motion.
Bounds roaming_bounds(const Bounds& start, const Collider& collider) {
    const Vec3& center = collider.pose.origin;
    Bounds bounds = start;
    if (collider.motion.spin != 0) {
        const double reach = glm::length(flat(glm::max(start.high - center, center - start.low)));
        bounds = {to_3d(flat(center) - reach, start.low.y), to_3d(flat(center) + reach, start.high.y)};
    }
    return bounds.swept(collider.motion.offset);
}

Passage passage_of(const Capsule& sphere, const Vec3& displacement) {
    return {sphere.bounds().grown(Vec3(sweep_slop)), displacement};
}

std::optional<Hit> deepest_overlap(const CollisionWorld& world, const Capsule& sphere, double time) {
    std::optional<Hit> hit;
    double least = sphere.radius - 2 * sweep_slop;
    world.find({sphere.bounds()}, time, [&](const Piece& piece) {
        if (const Gap gap = gap_to(piece, sphere.base, 0); gap.distance < least) {
            least = gap.distance;
            hit = Hit{0, gap.point, gap.normal, piece.solid};
        }
    });
    return hit;
}

} // namespace

void CollisionWorld::add(int id, Collider collider) {
    Record& record = records_[id];
    record.collider = std::move(collider);
    record.entries.reserve(record.collider.parts.size());
    for (const Collider::Part& part : record.collider.parts) {
        Entry& entry = record.entries.emplace_back(Entry{&record.collider, &part, {.solid = id}});
        entry.piece = piece_of(entry, 0);
        recent_.entries.push_back(&entry);
    }
    if (record.collider.moves())
        moving_[id] = &record.collider;
    unsettled_ += record.collider.movable ? 0 : record.entries.size();
    changed_ = true;
}

void CollisionWorld::remove(int id) {
    const auto found = records_.find(id);
    if (found == records_.end())
        return;
    for (const Entry& entry : found->second.entries) {
        if (entry.slot < 0) {
            std::erase(recent_.entries, &entry);
        } else {
            settled_.entries[entry.slot] = nullptr;
            ++unsettled_;
        }
    }
    moving_.erase(id);
    records_.erase(found);
    changed_ = true;
}

void CollisionWorld::place(int id, const Placement& pose, const std::optional<HostMove>& move) {
    Collider& collider = records_.find(id)->second.collider;
    collider.pose = pose;
    collider.last_move = move;
    changed_ = true;
}

void CollisionWorld::Index::rebuild() {
    tree = BoundsTree(entries.size(), [&](std::size_t index) {
        const Entry& entry = *entries[index];
        const Collider& collider = *entry.collider;
        if (!collider.movable)
            return roaming_bounds(entry.piece.bounds, collider);
        const HostMove move = collider.last_move.value_or(HostMove{});
        return piece_of(entry, move.start).bounds.merged(piece_of(entry, move.end).bounds);
    });
}

void CollisionWorld::reindex() {
    if (!std::exchange(changed_, false))
        return;
    // Rebuilding the large index each time that a share of it has changed keeps the cost for one change small.
    if (unsettled_ > settled_.entries.size() / 16) {
        unsettled_ = 0;
        settled_.entries.clear();
        recent_.entries.clear();
        for (auto& [id, record] : records_) {
            for (Entry& entry : record.entries) {
                entry.slot = record.collider.movable ? -1 : static_cast<int>(settled_.entries.size());
                (record.collider.movable ? recent_ : settled_).entries.push_back(&entry);
            }
        }
        settled_.rebuild();
    }
    recent_.rebuild();
}

const Collider* CollisionWorld::collider(int id) const {
    const auto found = records_.find(id);
    return found == records_.end() ? nullptr : &found->second.collider;
}

const Collider* CollisionWorld::moving_collider(int id) const {
    const auto found = moving_.find(id);
    return found == moving_.end() ? nullptr : found->second;
}

const PlacedVolume* CollisionWorld::volume_at(VolumeKind kind, const Capsule& capsule) const {
    const PlacedVolume* found = nullptr;
    for (const PlacedVolume& volume : volumes_)
        if (volume.kind == kind && volume.touches(capsule))
            found = &volume;
    return found;
}

Bounds CollisionWorld::bounds() const {
    if (settled_.tree.empty() || recent_.tree.empty())
        return (settled_.tree.empty() ? recent_ : settled_).tree.bounds();
    return settled_.tree.bounds().merged(recent_.tree.bounds());
}

std::optional<Hit> CollisionWorld::cast(const Vec3& from, const Vec3& to, double radius, double time) const {
    const Capsule sphere{from, 0, radius};
    if (from == to)
        return deepest_overlap(*this, sphere, time);
    Sweep sweep(sphere, to - from);
    find(passage_of(sphere, to - from), time, [&](const Piece& piece) { sweep.test(piece); });
    return sweep.result();
}

std::optional<Hit> CollisionWorld::cast_fixed(const Vec3& from, const Vec3& to, double radius) const {
    const Capsule sphere{from, 0, radius};
    Sweep sweep(sphere, to - from);
    find(passage_of(sphere, to - from), 0, [&](const Piece& piece) {
        if (!piece.moves)
            sweep.test(piece);
    });
    return sweep.result();
}

void CollisionWorld::visit_fixed(
    const std::function<void(const Collider&, const CollisionShape&, const Bounds&)>& visit) const {
    for (const auto& [id, record] : records_)
        for (const Entry& entry : record.entries)
            if (!record.collider.moves() && !record.collider.prop)
                visit(record.collider, entry.part->shape, entry.piece.bounds);
}

std::span<const CollisionWorld::Entry*> CollisionWorld::find_entries(const Passage& passage,
                                                                     Candidates& candidates) const {
    std::size_t count = 0;
    for (const Index* index : {&settled_, &recent_}) {
        index->tree.find(passage, [&](std::size_t number) {
            const Entry* entry = index->entries[number];
            if (entry && count < candidates.few.size())
                candidates.few[count++] = entry;
            else if (entry)
                candidates.many.push_back(entry);
        });
    }
    std::span<const Entry*> found(candidates.few.data(), count);
    if (!candidates.many.empty()) {
        candidates.many.insert(candidates.many.end(), found.begin(), found.end());
        found = candidates.many;
    }
    // Of two pieces that a sweep meets at once, the first wins. So their order must not come from the index.
    if (found.size() > 1)
        std::ranges::sort(found, {}, [](const Entry* entry) { return std::pair(entry->piece.solid, entry->part); });
    return found;
}

Piece CollisionWorld::piece_of(const Entry& entry, double time) {
    const Placement placement = entry.collider->placement(time);
    Piece piece = placed_piece(entry.part->shape, {placement.axes, placement.to_world(entry.part->offset)});
    piece.solid = entry.piece.solid;
    piece.moves = entry.collider->moves();
    return piece;
}

} // namespace feelbench
