#include "app/shell/launch.h"

#include "app/document/job.h"
#include "app/document/qt_text.h"
#include "app/shell/workbench.h"
#include "core/io/built_ins.h"
#include "core/io/output_file.h"
#include "core/lessons/assignment.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/lesson_files_in_use.h"
#include "core/playtest/results_file.h"
#include "core/runs/preset_file.h"
#include "core/sharing/bundle.h"

#include <QtWidgets>

namespace feelbench {
namespace {

constexpr auto usual_preset = "default";

constexpr auto usage = R"(Usage: feelbench [PRESET] [options]

Opens the workbench on PRESET, a path or a built-in's name, or on a bundle.
With no arguments, it reopens your last work.

Options:
  --level L           A level file, a 3D model or a built-in's name, in place of the preset's own.
  --model M           A character: glTF, GLB, FBX, Collada or OBJ.
  --tape T            Replays a take: a CSV file or a built-in's name.
  --lesson ID         Starts a lesson: a built-in's name, a folder or an assignment's zip file.
  --screenshot FILE   Saves a picture of the window, and exits.
  --at SECONDS        The time to simulate up to before the picture. The default is 0.
  -h, --help          Shows this.
  --version           Shows the version.

Examples:
  feelbench
  feelbench hero.json --level blockout.glb --model hero.fbx
  feelbench plain --tape jump --screenshot jump.png --at 1.2

feelbench-cli simulates, measures and exports without a window.
)";

double parse_time(const QString& text) {
    const std::optional<double> time = parse_number(text.toStdString());
    if (!time || *time < 0 || *time > tape_limit_seconds)
        throw Error("--at " + excerpt(text.toStdString()) + ": expected seconds, from 0 to the limit of 24 hours");
    return *time;
}

void spin(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// QWidget::grab() would miss the 3D view.
QImage picture_on_screen(QWidget& window) {
#ifdef Q_OS_WIN
    // There, so does a picture of the window. That part of the screen has it.
    const QRect area = window.geometry().translated(-window.screen()->geometry().topLeft());
    return window.screen()->grabWindow(0, area.x(), area.y(), area.width(), area.height()).toImage();
#else
    return window.screen()->grabWindow(window.winId()).toImage();
#endif
}

/// The window once it has stopped changing.
QImage steady_picture(QWidget& window) {
    constexpr int most_tries = 40;
    constexpr int same_needed = 3;
    QImage last;
    for (int tries = 0, same = 0; tries < most_tries && same < same_needed; ++tries) {
        spin(200);
        QImage next = picture_on_screen(window);
        same = next == last ? same + 1 : 0;
        last = std::move(next);
    }
    return last;
}

std::string preset_of(const Launch& launch) {
    return launch.preset.isEmpty() ? usual_preset : launch.preset.toStdString();
}

void open_scene(Workbench& bench, const Launch& launch) {
    Warnings repeated_on_opening;
    if (const Path file = to_path(preset_of(launch)); holds_results(file)) {
        bench.document.open_preset(usual_preset, launch.level.toStdString());
        bench.window.hooks().open_results({file});
    } else if (!is_bundle_file(file))
        bench.document.open_preset(preset_of(launch), launch.level.toStdString());
    else if (launch.level.isEmpty())
        bench.files.open_unpacked(Bundle::read(file, repeated_on_opening), file);
    else
        throw Error("--level cannot be given with a bundle, which has its own");
}

FilesInUse files_of_launch(const Workbench& bench, const Launch& launch) {
    FilesInUse files = bench.document.files_in_use();
    // --level and --model take the place of what the preset names.
    Warnings shown_already;
    if (const Path preset = built_in_presets.find(preset_of(launch)); is_bundle_file(preset))
        files.add(preset, "the bundle");
    else if (is_stored_file(preset))
        files.add_named_by(read_preset(preset, shown_already));
    files.add(path_of(launch.model), "the file given to --model");
    files.add(path_of(launch.tape), "the file given to --tape");
    if (names_zip(path_of(launch.lesson)))
        files.add(path_of(launch.lesson), "the file given to --lesson");
    else if (!launch.lesson.isEmpty())
        add_lesson_files(read_lesson(find_lesson(launch.lesson.toStdString()), shown_already), files);
    return files;
}

} // namespace

Launch parse_launch(const QStringList& arguments) {
    Launch launch;
    const std::initializer_list<std::pair<const char*, QString*>> texts{{"level", &launch.level},
                                                                        {"model", &launch.model},
                                                                        {"tape", &launch.tape},
                                                                        {"lesson", &launch.lesson},
                                                                        {"screenshot", &launch.screenshot}};
    QCommandLineParser parser;
    parser.addOptions(
        {{"at", "", "seconds"}, QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version")});
    for (const auto& [name, field] : texts)
        parser.addOption({name, "", "value"});
    if (!parser.parse(arguments))
        throw Error(parser.errorText().toStdString() + " See feelbench --help.");
    if (parser.isSet("help") || parser.isSet("version"))
        return {.answer = parser.isSet("help") ? usage : "feelbench " FEELBENCH_VERSION "\n"};
    if (parser.positionalArguments().size() > 1)
        throw Error(parser.positionalArguments()[1].toStdString() + ": only one preset can be opened");
    launch.preset = parser.positionalArguments().value(0);
    for (const auto& [name, field] : texts)
        *field = parser.value(name);
    if (parser.isSet("at"))
        launch.at = parse_time(parser.value("at"));
    return launch;
}

void open_launch(Workbench& bench, const Launch& launch) {
    if (!launch.preset.isEmpty() || !launch.level.isEmpty() || bench.document.preset_file().empty())
        open_scene(bench, launch);
    // The rest would be undone by a preset that arrived after it.
    if (!launch.model.isEmpty() || !launch.tape.isEmpty() || !launch.lesson.isEmpty()) {
        QEventLoop loop;
        QObject::connect(&bench.document.loading(), &Job::running_changed, &loop, &QEventLoop::quit);
        if (bench.document.loading().running())
            loop.exec();
    }
    const MainWindow::Hooks& hooks = bench.window.hooks();
    if (!launch.model.isEmpty() && hooks.open_model)
        hooks.open_model({path_of(QFileInfo(launch.model).absoluteFilePath())});
    if (!launch.lesson.isEmpty() && hooks.open_lesson)
        hooks.open_lesson(launch.lesson.toStdString());
    if (!launch.tape.isEmpty())
        bench.playback.load_take(launch.tape.toStdString());
    const bool lesson_leads = !launch.lesson.isEmpty() && launch.tape.isEmpty();
    if (launch.screenshot.isEmpty() && !lesson_leads && !find_divergence(bench.document.preset()))
        bench.playback.play();
}

void take_screenshot(Workbench& bench, const Launch& launch) {
    bench.playback.pause();
    bench.settle();
    files_of_launch(bench, launch).require_not_among(path_of(launch.screenshot), "--screenshot");
    if (Tape take = bench.playback.take(); take.duration() < launch.at) {
        const Input& last = take.input_at(take.duration());
        take.record(take.duration(), launch.at, {.target = last.target, .cursor = last.cursor});
        bench.playback.set_take(std::move(take));
    }
    bench.playback.seek(launch.at);
    spin(100);
    bench.settle();

    const QByteArray suffix = QFileInfo(launch.screenshot).suffix().toLower().toUtf8();
    const QByteArray format = QImageWriter::supportedImageFormats().contains(suffix) ? suffix : "png";
    QBuffer encoded;
    if (!steady_picture(bench.window).save(&encoded, format.constData()))
        throw Error(launch.screenshot.toStdString() + ": this display does not allow a picture of the window");
    write_file(path_of(launch.screenshot), encoded.data().toStdString());
}

} // namespace feelbench
