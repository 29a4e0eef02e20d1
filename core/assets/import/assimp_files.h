#pragma once

#include "core/assets/import/model_files.h"

#include <assimp/IOSystem.hpp>

#include <map>

namespace feelbench {

/// Gives Assimp a model's files from memory, so that ModelFiles finds, limits and lists all that it reads.
class AssimpFiles : public Assimp::IOSystem {
public:
    explicit AssimpFiles(ModelFiles& files);

    /// What Assimp is asked to open.
    std::string main_name() const { return "model" + files_.extension(); }

    bool Exists(const char* name) const override { return find(name) != nullptr; }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

private:
    const std::string* find(const std::string& name) const;

    ModelFiles& files_;
    mutable std::map<std::string, std::string> contents_;
};

} // namespace feelbench
