#pragma once

#include <QStringList>

namespace feelbench {

struct Workbench;

/// What the command line asks for. Empty text is not asked for.
struct Launch {
    QString preset;
    QString level;
    QString model;
    QString tape;
    QString lesson;
    QString screenshot;
    double at = 0;
    QString answer; ///< to --help or --version: print it, and do nothing else

    bool operator==(const Launch&) const = default;
};

/// Needs no application and no display. Throws an Error on a bad argument.
Launch parse_launch(const QStringList& arguments);

/// Opens what was asked for, and the usual preset if none is open. Throws an Error if it cannot. A level's meshes may
/// still be loading afterwards.
void open_launch(Workbench& bench, const Launch& launch);

/// Simulates up to `launch.at`, and saves a picture of the whole window. Throws an Error.
void take_screenshot(Workbench& bench, const Launch& launch);

} // namespace feelbench
