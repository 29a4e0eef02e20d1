#include "core/kernel/api/handles.h"

#include <glm/gtc/quaternion.hpp>

using namespace feelbench;
using namespace feelbench::api;

namespace {

/// Reads what core/export/native/level_bytes.cpp writes. After a fault it gives zeros, and counts of none.
class LevelReader {
public:
    LevelReader(Call& call, const void* bytes, std::size_t length)
        : call_(call), next_(static_cast<const char*>(bytes)), left_(bytes ? length : 0) {}

    void copy(void* to, std::size_t size) {
        if (size > left_)
            call_.fail(FB_ERROR_ARGUMENT, "the level is cut short; export it again");
        if (call_.failed() || size == 0)
            return;
        std::memcpy(to, next_, size);
        next_ += size;
        left_ -= size;
    }
    double number(const char* what, double least = -length_limit, double most = length_limit) {
        double value = 0;
        copy(&value, sizeof value);
        call_.number(value, what, least, most);
        return call_.failed() ? 0 : value;
    }
    double size(const char* what) { return number(what, 1e-9); }
    Vec3 vector(const char* what, double least = -length_limit) {
        return {number(what, least), number(what, least), number(what, least)};
    }
    /// Each item takes `bytes` or more, so a damaged count never asks for more memory than the file has.
    std::size_t count(const char* what, std::size_t bytes = sizeof(double)) {
        const std::size_t most = left_ / bytes;
        return static_cast<std::size_t>(number(what, 0, static_cast<double>(most)));
    }
    /// Reads a count, and then that many items.
    template <class Read>
    auto list(const char* what, Read read) {
        std::vector<decltype(read())> items;
        for (std::size_t left = count(what); left > 0 && !call_.failed(); --left)
            items.push_back(read());
        return items;
    }
    template <class Items>
    Items block(const char* what) {
        Items items(count(what, sizeof(typename Items::value_type)), typename Items::value_type{});
        copy(items.data(), items.size() * sizeof(typename Items::value_type));
        return items;
    }
    Call& call() { return call_; }

private:
    Call& call_;
    const char* next_;
    std::size_t left_;
};

using LevelMeshes = std::vector<std::shared_ptr<const TriangleMesh>>;

std::shared_ptr<const TriangleMesh> read_level_mesh(LevelReader& in) {
    Triangles triangles{in.block<std::vector<glm::vec3>>("the count of points"),
                        in.block<std::vector<std::uint32_t>>("the count of indices")};
    for (const glm::vec3& point : triangles.vertices)
        in.call().vector({point.x, point.y, point.z}, "a point");
    if (triangles.indices.empty() || triangles.indices.size() % 3 != 0)
        in.call().fail(FB_ERROR_ARGUMENT, "a mesh is not whole triangles");
    else
        in.call().index(std::ranges::max(triangles.indices), "a point's index", triangles.vertices.size());
    return in.call().failed() ? nullptr : std::make_shared<const TriangleMesh>(std::move(triangles));
}

Collider::Part read_level_part(LevelReader& in, const LevelMeshes& meshes) {
    const double kind = in.number("a shape's kind", 0, 2);
    if (kind == 0)
        return {BoxShape{in.vector("a box's size", 1e-9) / 2.0}, in.vector("a box's place")};
    if (kind == 1)
        return {CylinderShape{in.size("a cylinder's radius"), in.size("a cylinder's height") / 2}};
    const auto mesh = static_cast<std::size_t>(in.number("a mesh's number", 0, static_cast<double>(meshes.size()) - 1));
    return {MeshShape{in.call().failed() ? nullptr : meshes[mesh], in.size("a mesh's scale")}};
}

Placement read_level_pose(LevelReader& in) {
    return {rotation_matrix(in.vector("a rotation")), in.vector("a position")};
}

Collider read_level_collider(LevelReader& in, const LevelMeshes& meshes) {
    Collider collider{.pose = read_level_pose(in),
                      .motion = {in.vector("a travel"), in.size("a period"), in.number("a spin")},
                      .movable = in.number("a flag", 0, 1) != 0,
                      .ground = in.number("a flag", 0, 1) != 0};
    collider.prop = collider.movable;
    collider.parts = in.list("the count of shapes", [&] { return read_level_part(in, meshes); });
    return collider;
}

PlacedVolume read_level_volume(LevelReader& in) {
    PlacedVolume volume{.kind = static_cast<VolumeKind>(in.number("a volume's kind", 0, volume_kind_names.size() - 1)),
                        .name = in.block<std::string>("the length of a name")};
    const Placement pose = read_level_pose(in);
    volume.box = placed_piece(BoxShape{in.vector("a volume's size", 1e-9) / 2.0}, pose);
    volume.launch = in.vector("a launch");
    return volume;
}

fb_id start_level_crowd(fb_world& world, const PresetObject& preset, const Spawn& spawn, double kill_height,
                        const std::vector<Vec3>& starts) {
    CrowdObject crowd{preset.data, spawn, kill_height};
    const CollisionWorld& colliders = world.scene().world;
    crowd.obstacles = find_obstacles(colliders, spawn.position.y);
    crowd.obstacles_revision = world.level_revision;
    adapt_crowd(*crowd.preset, {colliders, spawn, starts, crowd.obstacles, kill_height}, world.clock.end, crowd.state);
    return world.add(std::move(crowd));
}

} // namespace

fb_result fb_level_load(fb_world* world, const void* bytes, uint32_t length, fb_id crowd_preset, fb_level* level) {
    Call call(world, __func__);
    const auto* preset = call.optional_object<PresetObject>(crowd_preset);
    call.pointer(bytes, "bytes");
    call.read(level, "level");
    LevelReader in(call, bytes, length);
    std::string format(8, ' ');
    in.copy(format.data(), format.size());
    if (format != "FBLEVEL1")
        call.fail(FB_ERROR_ARGUMENT, "these bytes are not a level.bin that this kernel can read");
    const Spawn spawn{in.vector("the spawn"), in.number("the spawn's yaw", -angle_limit, angle_limit)};
    const double kill_height = in.number("the kill height", -4 * length_limit);
    const auto starts = in.list("the count of agents' spawns", [&] { return in.vector("an agent's spawn"); });
    const LevelMeshes meshes = in.list("the count of meshes", [&] { return read_level_mesh(in); });
    auto colliders = in.list("the count of solids", [&] { return read_level_collider(in, meshes); });
    auto volumes = in.list("the count of volumes", [&] { return read_level_volume(in); });
    if (!call.failed() && world->all<VolumeObject>().size() + volumes.size() > volume_limit)
        call.fail(FB_ERROR_ARGUMENT, "the world would be past its limit of ", volume_limit, " volumes");
    if (call.failed())
        return call.result();

    fb_level made{.first_collider = world->last_id + 1,
                  .collider_count = static_cast<uint32_t>(colliders.size()),
                  .spawn = to_c(spawn.position),
                  .yaw = spawn.yaw,
                  .kill_height = kill_height,
                  .volume_count = static_cast<uint32_t>(volumes.size())};
    for (Collider& collider : colliders) {
        const fb_id id = world->add(ColliderObject{});
        if (collider.movable)
            world->next_poses[id] = collider.pose;
        world->colliders.add(id, std::move(collider));
    }
    for (PlacedVolume& volume : volumes) {
        volume.id = world->add(VolumeObject{});
        world->colliders.add_volume(std::move(volume));
    }
    ++world->level_revision;
    if (preset)
        made.crowd = start_level_crowd(*world, *preset, spawn, kill_height, starts);
    return call.write(made, level, "level");
}
