#include "tests/app/window/harness.h"

#include "app/widgets/labels.h"
#include "app/widgets/theme.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

class TheTheme : public WindowTest {
protected:
    void TearDown() override {
        theme().set_presenting(false);
        WindowTest::TearDown();
    }
};

bool shows_color(QWidget& widget, const QColor& color) {
    const QImage image = widget.grab().toImage();
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (image.pixelColor(x, y) == color)
                return true;
    return false;
}

TEST_F(TheTheme, IsFollowedByLabelsThatWereMadeBefore) {
    QWidget page;
    QLabel& muted = *text_label("████", TextRole::muted, &page);
    QLabel& warning = *text_label("████", TextRole::muted, &page);
    const QLabel& heading = *text_label("A", TextRole::heading, &page);
    const QLabel& title = *text_label("A", TextRole::title, &page);
    set_text_role(warning, TextRole::warning);
    for (const bool presenting : {false, true, false}) {
        theme().set_presenting(presenting);
        spin(10);
        EXPECT_TRUE(shows_color(muted, theme().colors().muted));
        EXPECT_TRUE(shows_color(warning, theme().colors().warning));
        EXPECT_TRUE(heading.font().bold() && !muted.font().bold());
        EXPECT_EQ(heading.font().pointSizeF(), QApplication::font().pointSizeF());
        EXPECT_NEAR(title.font().pointSizeF(), 1.3 * heading.font().pointSizeF(), 0.5);
    }
}

TEST_F(TheTheme, LeavesTheToolBarsButtonsTheirWholeTextWhenPresenting) {
    theme().set_presenting(true);
    spin(50);
    for (const char* name : {"play", "record"}) {
        const QWidget& button = *window().tool_bar()->widgetForAction(&find<QAction>(name));
        EXPECT_GE(button.width(), button.sizeHint().width()) << name;
    }
    EXPECT_GE(find("level_picker").width(), find("level_picker").sizeHint().width());
}

TEST_F(TheTheme, ColoursTheButtonForTheRestOfTheToolBar) {
    const QImage image = find<QToolButton>("qt_toolbar_ext_button").icon().pixmap(32).toImage();
    int lightest = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            lightest = std::max(lightest, qGray(image.pixel(x, y)));
    EXPECT_GT(lightest, theme().colors().panel.lightness() + 80);
}

TEST_F(TheTheme, DrawsAProgressBarsShareOrKeepsItMoving) {
    QProgressBar bar;
    bar.setTextVisible(false);
    bar.setFixedSize(200, 8);
    bar.setValue(25);
    const QImage quarter = bar.grab().toImage();
    EXPECT_EQ(quarter.pixelColor(45, 4), theme().colors().accent);
    EXPECT_EQ(quarter.pixelColor(55, 4), theme().colors().base);
    bar.setRange(0, 0);
    bar.show();
    const QImage busy = bar.grab().toImage();
    EXPECT_TRUE(wait_until([&] { return bar.grab().toImage() != busy; }));
}

TEST_F(TheTheme, HasScrollBarsThatPageAndDragToTheirEnds) {
    const QList<QScrollBar*> bars = window().findChildren<QScrollBar*>();
    const auto found = std::ranges::find_if(
        bars, [](const QScrollBar* bar) { return bar->isVisible() && bar->maximum() > bar->pageStep(); });
    ASSERT_NE(found, bars.end());
    QScrollBar& bar = **found;
    drag(bar, {0.5, 0.02}, {0.5, 1});
    EXPECT_EQ(bar.value(), bar.maximum());
    click(bar, {0.5, 0.02});
    EXPECT_EQ(bar.value(), bar.maximum() - bar.pageStep());
}

} // namespace
} // namespace feelbench::testing
