#pragma once

#include "core/runs/preset.h"

namespace feelbench {

/// One thing that makes two presets feel different: a parameter, a smoothing's law and amount together, or a list
/// whose items do not pair off.
struct Difference {
    std::string key;
    std::string label; ///< "Jump: Gravity"
    std::string a;     ///< "20 m/s²"
    std::string b;

    bool operator==(const Difference&) const = default;
};

/// In the order of the editor. Names, descriptions, the level and what applies to neither preset are left out.
std::vector<Difference> differences(const Preset& a, const Preset& b);

/// Gives `to` what `from` has for a Difference's key. Throws if that would pass a limit.
void copy_difference(const Preset& from, Preset& to, std::string_view key);

/// From 0, which is `a`, to 1, which is `b` under a's name and on a's level. Numbers and the times of smoothings move
/// evenly, and everything else switches half way.
Preset blended(const Preset& a, const Preset& b, double share);

/// "Jump: Gravity" or "Wolves: Mass", which tells a parameter of `preset` from all the others.
std::string full_label(const Preset& preset, const Param& param);
/// "20 m/s²", to four digits.
std::string shown_value(const Param& param);

} // namespace feelbench
