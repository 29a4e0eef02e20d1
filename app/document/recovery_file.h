#pragma once

#include "app/document/document.h"
#include "core/runs/tape.h"

#include <QDateTime>
#include <QLockFile>
#include <QStringList>

namespace feelbench {

struct Model;

struct Recovered {
    Contents contents;
    Tape take;
    QStringList problems;                             ///< what had to be left out, and why
    std::vector<std::shared_ptr<const Model>> meshes; ///< the level's, which stay cached while they are held
};

/// A copy of one window's unsaved work, in a folder of its own. While this object has claimed it, no other window is
/// offered it.
class RecoveryFile {
public:
    /// Those that killed windows left under `root`, the newest first.
    static std::vector<std::shared_ptr<RecoveryFile>> claim_all(const Path& root);

    explicit RecoveryFile(Path folder);

    const Path& folder() const { return folder_; }
    QDateTime time() const;
    /// False if another window has it, or if its place cannot be written to.
    bool claim();
    /// With no `take`, the one written before stays. Safe on another thread. Throws an Error.
    void write(const Contents& contents, const std::optional<Tape>& take) const;
    /// All that can be read. Throws an Error only if the preset cannot.
    Recovered read() const;
    /// Removes the copy and gives up the claim.
    void discard();

private:
    Path folder_;
    QLockFile lock_;
};

} // namespace feelbench
