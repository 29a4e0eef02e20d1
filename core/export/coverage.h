#pragma once

#include "core/export/export.h"

namespace feelbench {

class JsonFile;
struct Level;

/// What a runtime declares, in its coverage.json, about each parameter and each feature of a level.
///
///     {"handled": ["jump.speed", "camera.lag", "agents.N.count", "level.solids"],
///      "approximate": {"Why it will not match.": ["body.kind=rigid"]},
///      "unsupported": {"Why it is left out.": ["animation.*", "jump.air_jumps!=0", "level.props"]}}
///
/// N stands for a list's index, and a smoothing's key for its law and amount. "handled" names keys one by one, so that
/// a new parameter is never taken as handled unseen. The other two may use "PREFIX*", and may hold only while a key
/// has a value (=), lacks it (!=) or is above it (>). A file with "everything": true is for a target that interprets
/// nothing.
class Coverage {
public:
    explicit Coverage(const JsonFile& json);
    static Coverage of_runtime(std::string_view runtime);

    /// What this preset and level use and the runtime lacks, one for each reason. `level` may be null.
    std::vector<Shortfall> shortfalls(const Preset& preset, const Level* level) const;

    /// The parameters, and the features of a level if it carries one, that it says nothing of.
    std::vector<std::string> undeclared(bool carries_level) const;
    /// The keys that it names and that do not exist.
    std::vector<std::string> unknown() const;

private:
    struct Rule {
        enum class When { always, equal, unequal, above };

        std::string pattern;
        When when = When::always;
        std::string value;
        std::string reason;
        bool approximate = false;

        bool holds_for(const std::string& given) const;
    };

    bool everything_ = false;
    std::vector<std::string> handled_;
    std::vector<Rule> rules_;
};

/// "agents.2.count" as "agents.N.count".
std::string general_key(std::string_view key);

} // namespace feelbench
