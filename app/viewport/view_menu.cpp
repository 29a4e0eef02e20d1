#include "app/viewport/view_menu.h"

#include "app/document/qt_text.h"
#include "app/document/view_options.h"
#include "app/viewport/viewport.h"
#include "app/widgets/icons.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolButton>

namespace feelbench {
namespace {

QAction* add_view_switch(QMenu& menu, const QString& text, ViewOptions& options,
                         const std::function<bool(const ViewSettings&)>& is_on, const std::function<void(bool)>& set) {
    QAction* action = menu.addAction(text);
    action->setCheckable(true);
    const auto refresh = [action, is_on, &options] { action->setChecked(is_on(options.settings())); };
    refresh();
    QObject::connect(&options, &ViewOptions::changed, action, refresh);
    QObject::connect(action, &QAction::triggered, &options, set);
    return action;
}

} // namespace

void add_view_items(QMenu& menu, ViewOptions& options, Viewport& viewport) {
    auto* cameras = new QActionGroup(&menu);
    for (const char* text : {"&Game Camera", "&Free Camera", "&Top Camera", "&Side Camera"}) {
        const auto index = static_cast<int>(cameras->actions().size());
        const auto camera = static_cast<ViewCamera>(index);
        QAction* action = add_view_switch(
            menu, text, options, [camera](const ViewSettings& settings) { return settings.camera == camera; },
            [camera, &options, &viewport](bool /*on*/) {
                options.set_camera(camera);
                viewport.reset_camera();
            });
        action->setObjectName(QString("camera_%1").arg(index));
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
        cameras->addAction(action);
    }
    add_view_switch(menu, "Follow the Selected &Agent", options, &ViewSettings::follow_agent, [&options](bool on) {
        options.set_follow_agent(on);
        if (on && options.settings().camera == ViewCamera::game)
            options.set_camera(ViewCamera::free);
    })->setShortcut(Qt::CTRL | Qt::Key_5);

    QMenu* overlays = menu.addMenu("&Overlays");
    for (const OverlaySwitch& overlay : overlay_switches()) {
        const std::string_view name = overlay.name;
        add_view_switch(
            *overlays, overlay.label, options, [name](const ViewSettings& settings) { return settings.shows(name); },
            [name, &options](bool on) { options.set_shown(name, on); })
            ->setObjectName("overlay_" + qt_text(name));
    }
    menu.addSeparator();
}

QWidget* view_button(const QList<QAction*>& items) {
    QToolButton* button = icon_button("camera", "Cameras and overlays");
    button->setMenu(new QMenu(button));
    button->menu()->addActions(items);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace feelbench
