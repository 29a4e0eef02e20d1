#include "core/kernel/api/handles.h"
#include "core/kernel/math/random.h"

using namespace feelbench;
using namespace feelbench::api;

// State is plain values with no pointers, laid out alike on every platform, so saving is copying its bytes. A checksum
// stands in for checking each value.
namespace {

enum class SavedKind : std::uint32_t { world, character, camera, crowd };

struct SaveHeader {
    std::uint32_t checksum = 0; ///< of all that follows it
    std::uint32_t layout = 0;
    SavedKind kind = SavedKind::world;
};

/// Differs between kernels whose state differs in size, or in how many moves and rigs its numbers count.
constexpr std::uint32_t state_layout = [] {
    std::uint32_t key = FB_VERSION;
    for (const std::size_t size : {sizeof(CharacterObject::State), sizeof(CameraObject::State), sizeof(Agent),
                                   sizeof(Journey), sizeof(RuleMemory), sizeof(LockTarget), moves.size(), rigs.size()})
        key = random_key(key, static_cast<std::uint32_t>(size));
    return key;
}();

struct SavedPose {
    Placement pose;
    Placement next;
    HostMove move; ///< of no length if it is at rest
};

struct ByteWriter {
    std::string bytes;

    template <class T>
    void value(const T& plain) {
        static_assert(std::is_trivially_copyable_v<T>);
        bytes.append(reinterpret_cast<const char*>(&plain), sizeof plain);
    }
    template <class T, class Each>
    void list(const std::vector<T>& items, Each each) {
        value(static_cast<std::uint32_t>(items.size()));
        for (const T& item : items)
            each(item);
    }
};

struct ByteReader {
    std::string_view bytes;
    bool ran_out = false;

    template <class T>
    void value(T& plain) {
        ran_out = ran_out || bytes.size() < sizeof plain;
        if (ran_out)
            return;
        std::memcpy(&plain, bytes.data(), sizeof plain);
        bytes.remove_prefix(sizeof plain);
    }
    template <class T, class Each>
    void list(std::vector<T>& items, Each each) {
        std::uint32_t count = 0;
        for (value(count); items.size() < count && !ran_out;)
            each(items.emplace_back());
    }
};

/// One thing, or a whole world, on its way in or out.
struct Snapshot {
    template <class State>
    using States = std::vector<std::pair<fb_id, State>>;

    Clock clock;
    States<CharacterObject::State> characters;
    States<CameraObject::State> cameras;
    States<std::vector<LockTarget>> offers;
    States<Crowd> crowds;
    States<SavedPose> poses;
};

/// Writes a snapshot, or reads one.
template <class Archive, class Whole>
void transfer(Archive& archive, Whole& snapshot) {
    const auto plain = [&](auto& item) { archive.value(item); };
    const auto keyed = [&](auto& item) {
        archive.value(item.first);
        archive.value(item.second);
    };
    archive.value(snapshot.clock);
    archive.list(snapshot.characters, keyed);
    archive.list(snapshot.cameras, keyed);
    archive.list(snapshot.offers, [&](auto& item) {
        archive.value(item.first);
        archive.list(item.second, plain);
    });
    archive.list(snapshot.poses, keyed);
    archive.list(snapshot.crowds, [&](auto& item) {
        archive.value(item.first);
        archive.value(item.second.last_id);
        archive.list(item.second.agents, plain);
        archive.list(item.second.groups, [&](auto& group) {
            archive.value(group.name);
            archive.value(group.asked);
            archive.value(group.size);
            archive.list(group.characters, plain);
            archive.list(group.journeys, plain);
            archive.list(group.memories, [&](auto& memories) { archive.list(memories, plain); });
        });
    });
}

SavedKind checked_kind(Call& call, fb_world* world, fb_id id) {
    if (id == 0 || call.failed())
        return SavedKind::world;
    if (world->find<CharacterObject>(id))
        return SavedKind::character;
    if (world->find<CameraObject>(id))
        return SavedKind::camera;
    if (!world->find<CrowdObject>(id))
        call.fail(FB_ERROR_ID, "there is no character, camera or crowd with the id ", id);
    return SavedKind::crowd;
}

template <class Object, class State>
void collect(fb_world& world, fb_id only, State Object::*part, Snapshot::States<State>& states) {
    if (const Object* object = world.find<Object>(only))
        states.emplace_back(only, object->*part);
    if (only == 0)
        for (const auto& [id, object] : world.all<Object>())
            states.emplace_back(id, object.*part);
}

Snapshot snapshot_of(fb_world& world, fb_id only) {
    Snapshot snapshot{.clock = world.clock};
    collect(world, only, &CharacterObject::state, snapshot.characters);
    collect(world, only, &CameraObject::state, snapshot.cameras);
    collect(world, only, &CameraObject::targets, snapshot.offers);
    collect(world, only, &CrowdObject::state, snapshot.crowds);
    if (only != 0)
        return snapshot;
    for (const auto& [id, next] : world.next_poses) {
        const Collider& collider = *world.colliders.collider(id);
        snapshot.poses.emplace_back(id, SavedPose{collider.pose, next, collider.last_move.value_or(HostMove{})});
    }
    return snapshot;
}

std::uint32_t checksum_of(std::string_view bytes) {
    return hash_of(bytes.substr(sizeof SaveHeader::checksum));
}

template <class Object, class State>
void restore(fb_world& world, fb_id only, State Object::*part, Snapshot::States<State>& states) {
    for (auto& [id, state] : states)
        if (Object* object = world.find<Object>(only == 0 ? id : only))
            object->*part = std::move(state);
}

} // namespace

fb_result fb_save(fb_world* world, fb_id id, void* buffer, uint32_t capacity, uint32_t* size) {
    Call call(world, __func__);
    const SavedKind kind = checked_kind(call, world, id);
    call.pointer(size, "size");
    if (call.failed())
        return call.result();
    ByteWriter writer;
    writer.value(SaveHeader{0, state_layout, kind});
    const Snapshot snapshot = snapshot_of(*world, id);
    transfer(writer, snapshot);
    *size = static_cast<uint32_t>(writer.bytes.size());
    if (!buffer)
        return FB_OK;
    if (capacity < *size)
        return call.fail(FB_ERROR_ARGUMENT, "the buffer holds ", capacity, " bytes, and ", *size, " are needed");
    const std::uint32_t checksum = checksum_of(writer.bytes);
    std::memcpy(writer.bytes.data(), &checksum, sizeof checksum);
    std::memcpy(buffer, writer.bytes.data(), *size);
    return FB_OK;
}

fb_result fb_restore(fb_world* world, fb_id id, const void* buffer, uint32_t size) {
    Call call(world, __func__);
    const SavedKind kind = checked_kind(call, world, id);
    call.pointer(buffer, "buffer");
    if (call.failed())
        return call.result();
    const std::string_view bytes(static_cast<const char*>(buffer), size);
    ByteReader reader{bytes};
    SaveHeader header;
    reader.value(header);
    if (reader.ran_out || header.checksum != checksum_of(bytes))
        return call.fail(FB_ERROR_STATE, "these bytes are not from fb_save(), or were cut or changed");
    if (header.layout != state_layout)
        return call.fail(FB_ERROR_STATE, "this state was saved by another version of the kernel");
    if (header.kind != kind)
        return call.fail(FB_ERROR_STATE, "this state was saved from another kind of thing");

    Snapshot snapshot;
    transfer(reader, snapshot);
    restore(*world, id, &CharacterObject::state, snapshot.characters);
    restore(*world, id, &CameraObject::state, snapshot.cameras);
    restore(*world, id, &CameraObject::targets, snapshot.offers);
    restore(*world, id, &CrowdObject::state, snapshot.crowds);
    if (kind == SavedKind::world)
        world->clock = snapshot.clock;
    for (const auto& [collider, saved] : snapshot.poses) {
        if (!world->next_poses.contains(collider))
            continue;
        world->next_poses[collider] = saved.next;
        world->colliders.place(collider, saved.pose,
                               saved.move.end > saved.move.start ? std::optional(saved.move) : std::nullopt);
    }
    return FB_OK;
}
