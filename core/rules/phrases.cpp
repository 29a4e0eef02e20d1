#include "core/rules/phrases.h"

#include <fmt/format.h>

#include <map>

namespace feelbench {
namespace {

using InEachLanguage = std::array<std::string_view, 3>;

constexpr InEachLanguage in_all(std::string_view phrase) {
    return {phrase, phrase, phrase};
}

const std::map<std::string, InEachLanguage, std::less<>> code_phrases{
    // The parts are the notes, the fields, the method's name, its parameters, its type, its body and the helpers.
    {"file",
     {"# For Godot 4.\n$0extends RefCounted\n$1\n\nfunc $2($3) -> $4:\n$5$6",
      "// For Unity, whose z is the other way: negate it in what goes in and in what comes out.\n$0"
      "using UnityEngine;\n\npublic class Rule\n{$1\n    public $4 $2($3)\n    {\n$5    }\n$6}\n",
      "// For three.js.\n$0import { MathUtils, Vector2, Vector3 } from 'three';\n\n"
      "export class Rule {$1\n  $2($3) {\n$5  }\n}\n$6"}},
    {"note", {"# $0\n", "// $0\n", "// $0\n"}},
    {"type", {"float", "float", "number"}},
    {"type.v", in_all("Vector$N")},
    {"zero", {"0.0", "0f", "0"}},
    {"zero.v", {"Vector$N.ZERO", "Vector$N.zero", "new Vector$N()"}},
    {"parameter", {"$0: $1", "$1 $0", "$0"}},
    {"others", {"others: Array[Neighbour]", "Neighbour[] others", "others"}},
    {"field", {"\nvar $0: $1 = $2", "\n    public $1 $0 = $2;", "\n  $0 = $2;"}},
    {"member", {"self.$0", "this.$0", "this.$0"}},
    {"declare", {"\tvar $0: $1 = $2\n", "        $1 $0 = $2;\n", "    const $0 = $2;\n"}},
    {"assign", {"\t$0 = $1\n", "        $0 = $1;\n", "    $0 = $1;\n"}},
    {"copy", in_all("$0")},
    {"copy.v", {"$0", "$0", "&0"}},
    {"return", {"\treturn $0\n", "        return $0;\n", "    return $0;\n"}},
    {"sum",
     {"\tvar $0: $1 = $2\n\tfor other in others:\n\t\t$0 += $3\n",
      "        $1 $0 = $2;\n        foreach (Neighbour other in others)\n            $0 += $3;\n",
      "    let $0 = $2;\n    for (const other of others) $0 = $4;\n"}},
    {"neighbours", {"float(others.size())", "(float)others.Length", "others.length"}},

    {"pi", {"PI", "Mathf.PI", "Math.PI"}},
    {"vector", {"Vector$N($0)", "new Vector$N($0)", "new Vector$N($0)"}},
    {"x", in_all("$0.x")},
    {"y", in_all("$0.y")},
    {"z", in_all("$0.z")},
    {"negate", in_all("-$0")},
    {"negate.v", {"-$0", "-$0", "&0.negate()"}},
    {"add", in_all("$0 + $1")},
    {"add.v", {"$0 + $1", "$0 + $1", "&0.add($1)"}},
    {"subtract", in_all("$0 - $1")},
    {"subtract.v", {"$0 - $1", "$0 - $1", "&0.sub($1)"}},
    {"multiply", in_all("$0 * $1")},
    {"multiply.v", {"$0 * $1", "$0 * $1", "&0.multiplyScalar($1)"}},
    {"divide", in_all("$0 / $1")},
    {"divide.v", {"$0 / $1", "$0 / $1", "&0.divideScalar($1)"}},
    {"power", {"pow($0, $1)", "Mathf.Pow($0, $1)", "Math.pow($0, $1)"}},
    {"finite", {"finite($0)", "Finite($0)", "finite($0)"}},
    {"finite.v", {"finite$N($0)", "Finite$N($0)", "finite$N($0)"}},
    {"<", in_all("$0 < $1")},
    {">", in_all("$0 > $1")},
    {"<=", in_all("$0 <= $1")},
    {">=", in_all("$0 >= $1")},
    {"holds", {"$0 != 0.0", "$0 != 0f", "$0 !== 0"}},
    {"both", {"$0 and $1", "$0 && $1", "$0 && $1"}},
    {"either", {"$0 or $1", "$0 || $1", "$0 || $1"}},
    {"choose", {"$0 if $1 else $2", "$1 ? $0 : $2", "$1 ? $0 : $2"}},

    {"abs", {"absf($0)", "Mathf.Abs($0)", "Math.abs($0)"}},
    {"sign", {"signf($0)", "(float)System.Math.Sign($0)", "Math.sign($0)"}},
    {"floor", {"floorf($0)", "Mathf.Floor($0)", "Math.floor($0)"}},
    {"mod", {"fposmod($0, $1)", "Mod($0, $1)", "MathUtils.euclideanModulo($0, $1)"}},
    {"min", {"minf($0, $1)", "Mathf.Min($0, $1)", "Math.min($0, $1)"}},
    {"max", {"maxf($0, $1)", "Mathf.Max($0, $1)", "Math.max($0, $1)"}},
    {"clamp", {"clampf($0, $1, $2)", "Mathf.Clamp($0, $1, $2)", "MathUtils.clamp($0, $1, $2)"}},
    {"lerp", {"lerpf($0, $1, $2)", "Mathf.LerpUnclamped($0, $1, $2)", "MathUtils.lerp($0, $1, $2)"}},
    {"lerp.v", {"$0.lerp($1, $2)", "Vector$N.LerpUnclamped($0, $1, $2)", "&0.lerp($1, $2)"}},
    {"sqrt", {"sqrt($0)", "Mathf.Sqrt($0)", "Math.sqrt($0)"}},
    {"exp", {"exp($0)", "Mathf.Exp($0)", "Math.exp($0)"}},
    {"log", {"log($0)", "Mathf.Log($0)", "Math.log($0)"}},
    {"sin", {"sin(deg_to_rad($0))", "Mathf.Sin($0 * Mathf.Deg2Rad)", "Math.sin(MathUtils.degToRad($0))"}},
    {"cos", {"cos(deg_to_rad($0))", "Mathf.Cos($0 * Mathf.Deg2Rad)", "Math.cos(MathUtils.degToRad($0))"}},
    {"tan", {"tan(deg_to_rad($0))", "Mathf.Tan($0 * Mathf.Deg2Rad)", "Math.tan(MathUtils.degToRad($0))"}},
    {"asin",
     {"rad_to_deg(asin(clampf($0, -1.0, 1.0)))", "Mathf.Asin(Mathf.Clamp($0, -1f, 1f)) * Mathf.Rad2Deg",
      "MathUtils.radToDeg(Math.asin(MathUtils.clamp($0, -1, 1)))"}},
    {"acos",
     {"rad_to_deg(acos(clampf($0, -1.0, 1.0)))", "Mathf.Acos(Mathf.Clamp($0, -1f, 1f)) * Mathf.Rad2Deg",
      "MathUtils.radToDeg(Math.acos(MathUtils.clamp($0, -1, 1)))"}},
    {"atan", {"rad_to_deg(atan($0))", "Mathf.Atan($0) * Mathf.Rad2Deg", "MathUtils.radToDeg(Math.atan($0))"}},
    {"atan2",
     {"rad_to_deg(atan2($0, $1))", "Mathf.Atan2($0, $1) * Mathf.Rad2Deg", "MathUtils.radToDeg(Math.atan2($0, $1))"}},
    {"wrap",
     {"fposmod($0 + 180.0, 360.0) - 180.0", "Mod($0 + 180f, 360f) - 180f",
      "MathUtils.euclideanModulo($0 + 180, 360) - 180"}},
    {"radians", {"deg_to_rad($0)", "$0 * Mathf.Deg2Rad", "MathUtils.degToRad($0)"}},
    {"degrees", {"rad_to_deg($0)", "$0 * Mathf.Rad2Deg", "MathUtils.radToDeg($0)"}},
    {"length", {"absf($0)", "Mathf.Abs($0)", "Math.abs($0)"}},
    {"length.v", {"$0.length()", "$0.magnitude", "$0.length()"}},
    {"distance", {"absf($1 - $0)", "Mathf.Abs($1 - $0)", "Math.abs($1 - $0)"}},
    {"distance.v", {"$0.distance_to($1)", "Vector$N.Distance($0, $1)", "$0.distanceTo($1)"}},
    {"normalize", {"signf($0)", "(float)System.Math.Sign($0)", "Math.sign($0)"}},
    {"normalize.v", {"$0.normalized()", "$0.normalized", "&0.normalize()"}},
    {"limit", {"clampf($0, -$1, $1)", "Mathf.Clamp($0, -$1, $1)", "MathUtils.clamp($0, -$1, $1)"}},
    {"limit.v", {"$0.limit_length($1)", "Vector$N.ClampMagnitude($0, $1)", "&0.clampLength(0, $1)"}},
    {"dot", {"$0.dot($1)", "Vector$N.Dot($0, $1)", "$0.dot($1)"}},
    {"cross", {"$0.cross($1)", "Vector3.Cross($0, $1)", "&0.cross($1)"}},
    {"rotate.2",
     {"$0.rotated(-deg_to_rad($1))", "Rotate2($0, $1)", "&0.rotateAround(new Vector2(), -MathUtils.degToRad($1))"}},
    {"rotate.3",
     {"$0.rotated(Vector3.UP, deg_to_rad($1))", "Rotate3($0, $1)",
      "&0.applyAxisAngle(new Vector3(0, 1, 0), MathUtils.degToRad($1))"}},
    {"transform.2",
     {"$0 * $2.x + $1 * $2.y", "$0 * $2.x + $1 * $2.y", "&0.multiplyScalar($2.x).addScaledVector($1, $2.y)"}},
    {"transform.3",
     {"Basis($0, $1, $2) * $3", "$0 * $3.x + $1 * $3.y + $2 * $3.z",
      "&0.multiplyScalar($3.x).addScaledVector($1, $3.y).addScaledVector($2, $3.z)"}},
};

struct CodeHelper {
    CodeLanguage language;
    std::string_view use; ///< how code that needs it can be told
    std::string_view definition;
};

/// One may use those below it.
const std::vector<CodeHelper> code_helpers{
    {CodeLanguage::gdscript, "[Neighbour]",
     "\n\nclass Neighbour:\n\tvar position: Vector2\n\tvar velocity: Vector2\n\tvar radius: float\n"},
    {CodeLanguage::gdscript, "finite2(",
     "\n\nstatic func finite2(v: Vector2) -> Vector2:\n\treturn v if v.is_finite() else Vector2.ZERO\n"},
    {CodeLanguage::gdscript, "finite3(",
     "\n\nstatic func finite3(v: Vector3) -> Vector3:\n\treturn v if v.is_finite() else Vector3.ZERO\n"},
    {CodeLanguage::gdscript, "finite(",
     "\n\nstatic func finite(x: float) -> float:\n\treturn x if is_finite(x) else 0.0\n"},

    {CodeLanguage::csharp, "Neighbour[]",
     "\n    public struct Neighbour\n    {\n        public Vector2 position, velocity;\n"
     "        public float radius;\n    }\n"},
    {CodeLanguage::csharp, "Rotate3(",
     "\n    static Vector3 Rotate3(Vector3 v, float angle)\n    {\n"
     "        Vector2 flat = Rotate2(new Vector2(v.x, v.z), angle);\n"
     "        return new Vector3(flat.x, v.y, flat.y);\n    }\n"},
    {CodeLanguage::csharp, "Rotate2(",
     "\n    static Vector2 Rotate2(Vector2 v, float angle) =>\n"
     "        v * Mathf.Cos(angle * Mathf.Deg2Rad) + new Vector2(v.y, -v.x) * Mathf.Sin(angle * Mathf.Deg2Rad);\n"},
    {CodeLanguage::csharp, "Mod(",
     "\n    static float Mod(float x, float step) => x - step * Mathf.Floor(x / step);\n"},
    {CodeLanguage::csharp, "Finite2(",
     "\n    static Vector2 Finite2(Vector2 v) => new Vector2(Finite(v.x), Finite(v.y));\n"},
    {CodeLanguage::csharp, "Finite3(",
     "\n    static Vector3 Finite3(Vector3 v) => new Vector3(Finite(v.x), Finite(v.y), Finite(v.z));\n"},
    {CodeLanguage::csharp, "Finite(",
     "\n    static float Finite(float x) => float.IsNaN(x) || float.IsInfinity(x) ? 0f : x;\n"},

    {CodeLanguage::javascript, "finite2(", "\nconst finite2 = (v) => v.set(finite(v.x), finite(v.y));\n"},
    {CodeLanguage::javascript, "finite3(", "\nconst finite3 = (v) => v.set(finite(v.x), finite(v.y), finite(v.z));\n"},
    {CodeLanguage::javascript, "finite(", "\nconst finite = (x) => (Number.isFinite(x) ? x : 0);\n"},
};

constexpr std::string_view reserved_in_all = " other others Neighbour Rule Vector2 Vector3 break case class const "
                                             "continue else enum false for in null return static true var void while ";

constexpr InEachLanguage reserved_words{
    " as assert await breakpoint class_name elif extends func is match namespace not pass preload self signal super "
    "trait when yield PI TAU INF NAN bool int float Array Basis range finite finite2 finite3 absf signf floorf fposmod "
    "minf maxf clampf lerpf pow sqrt exp log sin cos tan asin acos atan atan2 deg_to_rad rad_to_deg ",
    " abstract as base bool byte catch char checked decimal default delegate do double event explicit extern finally "
    "fixed float foreach goto implicit int interface internal is lock long namespace new object operator out override "
    "params private protected public readonly ref sbyte sealed short sizeof stackalloc string struct switch this throw "
    "try typeof uint ulong unchecked unsafe ushort using virtual volatile Mathf System Mod Rotate2 Rotate3 Finite "
    "Finite2 Finite3 ",
    " arguments await catch debugger default delete do eval export extends finally function implements import "
    "instanceof interface let new package private protected public super switch this throw try typeof with yield "
    "Math MathUtils finite finite2 finite3 "};

} // namespace

std::string_view code_phrase(CodeLanguage language, std::string_view key, int size) {
    auto found = code_phrases.find(fmt::format("{}.{}", key, size));
    if (found == code_phrases.end() && size > 1)
        found = code_phrases.find(fmt::format("{}.v", key));
    return (found == code_phrases.end() ? code_phrases.at(std::string(key))
                                        : found->second)[static_cast<int>(language)];
}

std::string code_helpers_for(CodeLanguage language, std::string_view code) {
    std::string needed;
    for (const CodeHelper& helper : code_helpers) {
        // GDScript's own is_finite() ends like a helper's name.
        const bool used_by_helper = language != CodeLanguage::gdscript && needed.find(helper.use) != std::string::npos;
        if (helper.language == language && (code.find(helper.use) != std::string_view::npos || used_by_helper))
            needed += helper.definition;
    }
    return needed;
}

bool is_reserved_in(CodeLanguage language, std::string_view name) {
    const std::string word = fmt::format(" {} ", name);
    return reserved_in_all.find(word) != std::string_view::npos ||
           reserved_words[static_cast<int>(language)].find(word) != std::string_view::npos;
}

} // namespace feelbench
