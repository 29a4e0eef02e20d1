#pragma once

#include "app/document/disk_file.h"

#include <QObject>

namespace feelbench {

struct Workbench;

/// Carries from one run to the next which files hold the preset, the level and B, which overlays are on, and the list
/// of the user's own presets.
class LastWork : public QObject {
public:
    /// Restores the overlays. What is open at this moment only stands in for the user's work.
    explicit LastWork(Workbench& bench);

    /// A file that cannot be opened is left out, with a warning, and is tried again next time.
    void reopen();
    /// Call it on leaving. If the user opened and saved nothing, the last work stays what it was.
    void remember();

private:
    struct Files {
        QString preset;
        QString level; ///< empty for the preset's own
        QString pinned;
        int opening = 0;
        DiskFile preset_as_saved;

        bool operator==(const Files&) const = default;
    };

    Files open_files() const;

    Workbench& bench_;
    Files stand_in_;
};

} // namespace feelbench
