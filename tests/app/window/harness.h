#pragma once

#include "app/shell/workbench.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QTimer>

#include <deque>

class QSlider;

namespace feelbench::testing {

/// The real window on a display of its own, with fresh settings, paused on the preset `plain` and the level `flat`.
/// Keys and clicks go through the X server, as a user's do.
class WindowTest : public ::testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    Workbench& bench() { return *bench_; }
    Document& document() { return bench_->document; }
    Playback& playback() { return bench_->playback; }
    MainWindow& window() { return bench_->window; }

    /// Throws if the window has no such child.
    template <class Type = QWidget>
    Type& find(const QString& name = {}) {
        if (auto* found = window().findChild<Type*>(name))
            return *found;
        throw Error("the window has no " + name.toStdString());
    }
    /// Scrolled into view in the inspector.
    QWidget& editor(const char* key);
    QSlider& slider(const char* key);

    /// Runs the event loop until `done`. False if that takes a minute, which leaves room for a busy machine.
    static bool wait_until(const std::function<bool()>& done);
    static void spin(int milliseconds);

    /// These return once the window has handled the events.
    static void xdotool(const QStringList& arguments);
    /// As xdotool names them: "ctrl+z", "Escape".
    static void press(const QString& keys) { xdotool({"key", keys}); }
    static void type(const QString& text) { xdotool({"type", "--", text}); }
    /// A place is a share of the widget's width and height.
    static void point_at(const QWidget& widget, QPointF place = {0.5, 0.5});
    static void click(const QWidget& widget, QPointF place = {0.5, 0.5});
    static void drag(const QWidget& widget, QPointF from, QPointF to);

    /// Says beforehand what to do with the next modal dialog. One that nobody expects fails the test.
    void on_dialog(std::function<void(QWidget&)> answer);
    void answer_file_dialog(const Path& file);
    /// Presses the button with this text, less its "&", and keeps the message in last_message().
    void answer_message(const QString& button);
    /// Waits for a bar above the view to offer this button, and presses it.
    void answer_banner(const QString& button);
    bool dialogs_answered() const { return answers_.empty(); }
    const std::string& last_message() const { return last_message_; }

    /// Runs a program from build/bin, and gives its status and all that it printed.
    static std::pair<int, std::string> run_program(const QString& name, const QStringList& arguments,
                                                   const QStringList& unset_variables = {});

    TempFolder folder;

private:
    void answer_dialog();

    std::unique_ptr<Workbench> bench_;
    std::deque<std::function<void(QWidget&)>> answers_;
    std::string last_message_;
    QTimer dialog_watch_;
};

} // namespace feelbench::testing
