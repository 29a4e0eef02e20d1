#pragma once

#include "core/io/error.h"
#include "core/kernel/collision/collider.h"
#include "core/kernel/collision/volume.h"

namespace feelbench {

/// A ramp and stairs fill the box of `size`, and rise toward their own -Z. A cylinder stands along its own Y.
enum class Shape { box, cylinder, ramp, stairs, mesh };

struct Solid {
    Shape shape = Shape::box;
    Vec3 center{0};
    Vec3 rotation{0};
    Vec3 size{1};        ///< box, ramp, stairs
    double radius = 0.5; ///< cylinder
    double height = 1;   ///< cylinder
    int steps = 4;       ///< stairs
    std::string file;    ///< mesh, relative to the level's folder
    double scale = 1;    ///< mesh
    bool ground = true;  ///< the tag that a jump's ground ray looks for
    SolidMotion motion;
    std::string label;  ///< shown in the view
    std::string color;  ///< "#rrggbb", or empty for the theme's
    std::string extras; ///< unknown keys, as JSON text

    bool moves() const { return motion.moves(); }
    Placement placement(double time) const { return motion.placement({rotation_matrix(rotation), center}, time); }
    bool operator==(const Solid&) const = default;
};

/// What users are told it is: "Box", "Moving platform".
const char* kind_of(const Solid& solid);

/// A box in a solid's own frame.
struct LocalBox {
    Vec3 center{0};
    Vec3 size{0};
};

/// The boxes that a box or stairs are made of; none for other shapes.
std::vector<LocalBox> boxes_of(const Solid& solid);
Triangles ramp_triangles(const Vec3& size);

/// A loose box that a rigid body can push.
struct Prop {
    Vec3 center{0};
    Vec3 rotation{0};
    Vec3 size{1};
    double mass = 1;
    std::string extras;

    bool operator==(const Prop&) const = default;
};

/// A box that stops nothing, and changes what a character does inside it.
struct Volume {
    std::string name; ///< for a modifier's "volume:NAME"
    VolumeKind kind = VolumeKind::zone;
    Vec3 center{0};
    Vec3 size{1};
    Vec3 rotation{0};
    Vec3 launch{0}; ///< a pad's: the velocity that it gives, in the world
    std::string extras;

    Placement placement() const { return {rotation_matrix(rotation), center}; }
    bool operator==(const Volume&) const = default;
};

struct Level {
    std::string name;
    Spawn spawn;
    std::vector<Vec3> agent_spawns;
    std::vector<Solid> solids;
    std::vector<Prop> props;
    std::vector<Volume> volumes;
    std::string extras;
    Path folder; ///< where its mesh files are looked for; not saved

    Path mesh_file(const Solid& solid) const;
    bool operator==(const Level&) const = default;
};

/// One floor, 20 km across, with its top at y = 0.
Level flat_level();

} // namespace feelbench
