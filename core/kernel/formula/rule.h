#pragma once

#include "core/kernel/params/words.h"

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <memory>

// A rule that the user has written, as presets and states hold it. program.h has what is inside.
namespace feelbench {

struct Mistake;
struct Program;

enum class RuleKind { behaviour, camera, smoothing };

/// Always one that runs: a text with a mistake is refused. Copies share what was compiled.
class Rule {
public:
    /// It starts as a short rule that does what a built-in one does.
    explicit Rule(RuleKind kind) : kind_(kind) {}

    /// Leaves the rule as it was, if there is a mistake.
    std::optional<Mistake> compile(std::string_view text);
    /// The same, with the line and the column in words.
    [[nodiscard]] Failure assign(std::string_view text);

    RuleKind kind() const { return kind_; }
    const std::string& text() const;
    /// A smoothing law has one for numbers and for each size of vector. The others have only one.
    const std::shared_ptr<const Program>& program(int size = 1) const;
    /// Whether it reads that input.
    bool uses(std::string_view name) const;

    bool operator==(const Rule& other) const { return kind_ == other.kind_ && text() == other.text(); }

private:
    struct Compiled;
    const Compiled& compiled() const;

    RuleKind kind_;
    std::shared_ptr<const Compiled> compiled_; ///< null for the one that it starts as
};

/// The steps that a rule reads again on the next tick.
struct RuleMemory {
    std::array<glm::dvec3, 4> values{};
    std::uint64_t key = 0; ///< of their names and sizes; 0 before the first tick

    bool operator==(const RuleMemory&) const = default;
};

/// Those of a preset that there is one of.
struct WrittenRules {
    Rule camera{RuleKind::camera};
    Rule smoothing{RuleKind::smoothing};

    bool operator==(const WrittenRules&) const = default;
};

} // namespace feelbench
