#include "core/kernel/formula/program.h"
#include "core/kernel/steering/behaviours.h"

namespace feelbench::steering {

Vec2 written_rule(const Vehicle& self, const Behaviour& b, const Body& target, const RuleSurroundings& around) {
    const std::shared_ptr<const Program>& program = b.formula.program();
    // Asking for the way is what makes an agent look for a path.
    const Way way = b.reads("path_direction") || b.reads("path_length") ? self.way_to(target.position) : Way{};
    const auto is_near = [&](const Neighbour& other) { return other.distance < b.range; };
    const auto count = static_cast<std::size_t>(std::ranges::count_if(around.neighbours, is_near));
    const bool first = around.memory && around.memory->key != program->memory_key;
    RuleRun run(program, {Quantity::of(first ? 1 : 0), Quantity::of(self.position), Quantity::of(self.velocity),
                          Quantity::of(self.forward), Quantity::of(target.position), Quantity::of(target.velocity),
                          Quantity::of(way.direction), Quantity::of(way.distance), Quantity::of(self.max_speed),
                          Quantity::of(self.max_acceleration), Quantity::of(self.radius), Quantity::of(b.range),
                          Quantity::of(b.gap), Quantity::of(b.look_ahead), Quantity::of(b.slow_radius),
                          Quantity::of(around.member), Quantity::of(static_cast<double>(count)),
                          Quantity::of(around.time), Quantity::of(self.dt)});

    /// Each sum reads the near ones in order, from 0.
    struct Reader {
        const Vehicle& self;
        double range;
        Neighbours all;
        std::size_t next = 0;

        void operator()(std::size_t index, std::span<Quantity> inputs) {
            for (next = index == 0 ? 0 : next; !(all[next].distance < range);)
                ++next;
            const Neighbour& other = all[next++];
            inputs[0] = Quantity::of(self.position + other.offset);
            inputs[1] = Quantity::of(other.velocity);
            inputs[2] = Quantity::of(other.radius);
        }
    } reader{self, b.range, around.neighbours};
    const Vec3 steering = run.run(around.memory, count, std::ref(reader));
    run.explain(self.report, self.at(self.position), around.source);
    return {steering.x, steering.y};
}

} // namespace feelbench::steering
