#include "core/assets/collision_mesh.h"
#include "core/export/native/data.h"
#include "core/levels/world.h"

#include <bit>

namespace feelbench {
namespace {

static_assert(std::endian::native == std::endian::little);

/// Every number is a double, except in the blocks of a mesh or a name. A list begins with its count.
class LevelWriter {
public:
    template <class... Values>
    void add(const Values&... values) {
        (add_one(values), ...);
    }
    template <class Items>
    void block(const Items& items) {
        add(items.size());
        bytes_.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(items[0]));
    }
    std::string finish() { return std::move(bytes_); }

private:
    void add_one(const Vec3& v) { add(v.x, v.y, v.z); }
    void add_one(double number) { bytes_.append(reinterpret_cast<const char*>(&number), sizeof number); }

    std::string bytes_ = "FBLEVEL1";
};

using MeshNumbers = std::map<const TriangleMesh*, std::size_t>;

/// The world shares one mesh among the solids that place a model, so it is written once.
MeshNumbers write_meshes(LevelWriter& out, const World& world) {
    MeshNumbers numbers;
    std::vector<const Solid*> owners;
    const Level& level = world.level();
    for (int solid = 0; solid < std::ssize(level.solids); ++solid)
        for (const Collider::Part& part : world.collider(solid)->parts)
            if (const auto* shape = std::get_if<MeshShape>(&part.shape);
                shape && numbers.try_emplace(shape->mesh.get(), owners.size()).second)
                owners.push_back(&level.solids[solid]);
    out.add(owners.size());
    for (const Solid* solid : owners) {
        const Triangles triangles =
            solid->shape == Shape::ramp ? ramp_triangles(solid->size) : load_triangles(level.mesh_file(*solid));
        out.block(triangles.vertices);
        out.block(triangles.indices);
    }
    return numbers;
}

void write_part(LevelWriter& out, const Collider::Part& part, const MeshNumbers& meshes) {
    if (const auto* box = std::get_if<BoxShape>(&part.shape))
        out.add(0, box->half * 2.0, part.offset);
    else if (const auto* cylinder = std::get_if<CylinderShape>(&part.shape))
        out.add(1, cylinder->radius, cylinder->half_height * 2);
    else
        out.add(2, meshes.at(std::get<MeshShape>(part.shape).mesh.get()), std::get<MeshShape>(part.shape).scale);
}

} // namespace

std::string level_bytes(const World& world) {
    const Level& level = world.level();
    LevelWriter out;
    out.add(level.spawn.position, level.spawn.yaw, world.kill_height(), level.agent_spawns.size());
    for (const Vec3& place : level.agent_spawns)
        out.add(place);
    const MeshNumbers meshes = write_meshes(out, world);
    out.add(level.solids.size() + level.props.size());
    for (int index = 0; index < std::ssize(level.solids); ++index) {
        const Solid& solid = level.solids[index];
        const std::vector<Collider::Part>& parts = world.collider(index)->parts;
        out.add(solid.rotation, solid.center, solid.motion.offset, solid.motion.period, solid.motion.spin, false,
                solid.ground, parts.size());
        for (const Collider::Part& part : parts)
            write_part(out, part, meshes);
    }
    for (const Prop& prop : level.props) {
        out.add(prop.rotation, prop.center, Vec3(0), 1, 0, true, true, 1);
        write_part(out, {BoxShape{prop.size / 2.0}}, meshes);
    }
    out.add(level.volumes.size());
    for (const Volume& volume : level.volumes) {
        out.add(static_cast<int>(volume.kind));
        out.block(volume.name);
        out.add(volume.rotation, volume.center, volume.size, volume.launch);
    }
    return out.finish();
}

} // namespace feelbench
