#pragma once

#include "core/export/export.h"

namespace feelbench {

class JsonFile;
struct Level;

/// What a runtime declares, in its coverage.json, about parameters and the features of a level.
///
///     {"extends": "script",
///      "handled": ["jump.speed", "camera.lag", "camera.rig", "agents.N.count", "level.solids"],
///      "choices": {"camera.rig": ["spring_arm", "orbit"], "law": ["instant", "rate"]},
///      "approximate": {"Why it will not match.": ["body.kind=rigid"]},
///      "unsupported": {"Why it is left out.": ["animation.*", "jump.air_jumps!=0", "level.props"]}}
///
/// N stands for a list's index, a smoothing's key for its law and amount, and "law" for the law of any smoothing.
/// "handled" and "choices" name things one by one, and whatever the file does not name is not reproduced. The two
/// kinds of rule may use "PREFIX*", and may hold only while a key has a value (=), lacks it (!=) or is above it (>).
/// "reads_preset": true is for a runtime that loads preset.json, and "everything": true for one that interprets
/// nothing.
class Coverage {
public:
    explicit Coverage(const JsonFile& json);
    static Coverage of_runtime(std::string_view runtime);

    /// What this preset and level use and the runtime lacks, one for each reason. `level` may be null.
    std::vector<ExportLimitation> limitations(const Preset& preset, const Level* level) const;
    /// `preset` with the default in place of each choice that would make the runtime refuse the file.
    Preset loadable(Preset preset) const;

    bool handles(std::string_view key) const;
    std::span<const std::string> choices(std::string_view key) const;
    /// Whether a rule calls this value approximate or unsupported.
    bool has_caveat(std::string_view key, const std::string& value) const;
    /// The keys and the choices ("camera.rig=dolly") that it names and that do not exist.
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

    const Rule* rule_for(std::string_view key, const std::string& value) const;
    bool declares(std::string_view key) const;
    bool lacks_choice(const Param& param) const;

    bool everything_ = false;
    bool reads_preset_ = false;
    std::vector<std::string> handled_;
    std::map<std::string, std::vector<std::string>> choices_;
    std::vector<Rule> rules_;
};

/// "agents.2.count" as "agents.N.count".
std::string general_key(std::string_view key);

/// What a runtime that never reads this parameter acts as if it were.
const Value& default_value(std::string_view key);

} // namespace feelbench
