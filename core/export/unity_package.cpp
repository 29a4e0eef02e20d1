#include "core/export/unity_package.h"

#include "core/export/runtime_files.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

constexpr std::string_view package_folder = "com.feelbench.runtime/";

/// Loads a library in the editor and in players of one system alone.
std::string plugin_settings(std::string_view system, std::string_view platform) {
    return fmt::format(R"(PluginImporter:
  serializedVersion: 2
  isPreloaded: 0
  isOverridable: 0
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: x86_64
        DefaultValueInitialized: true
        OS: {}
  - first:
      Standalone: {}
    second:
      enabled: 1
      settings:
        CPU: x86_64
)",
                       system, platform);
}

std::string meta_text(const std::string& path, bool is_folder) {
    const std::string settings = is_folder                ? "folderAsset: yes\n"
                                 : path.ends_with(".so")  ? plugin_settings("Linux", "Linux64")
                                 : path.ends_with(".dll") ? plugin_settings("Windows", "Win64")
                                                          : "";
    return fmt::format("fileFormatVersion: 2\nguid: {}{}\n{}", digest_of(path), digest_of("guid " + path), settings);
}

} // namespace

void finish_unity_package(ExportFiles& files) {
    files.merge(runtime_files("unity", std::string(package_folder) + "Runtime/"));
    ExportFiles metas;
    for (const auto& [name, bytes] : files) {
        // Unity does not import a folder whose name ends in ~.
        if (!name.starts_with(package_folder) || name.find("~/") != std::string::npos)
            continue;
        metas[name + ".meta"] = meta_text(name, false);
        for (auto end = name.find('/', package_folder.size()); end != std::string::npos; end = name.find('/', end + 1))
            metas[name.substr(0, end) + ".meta"] = meta_text(name.substr(0, end), true);
    }
    files.merge(metas);
}

} // namespace feelbench
