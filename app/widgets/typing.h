#pragma once

class QKeyEvent;
class QObject;

namespace feelbench {

/// Makes the field that has the focus take what was typed in it, as Enter does.
void commit_typing();

/// Whether `receiver` is a field with no typing to undo, which should not keep Ctrl+Z and the like for itself.
bool leaves_shortcut_to_window(const QObject* receiver, const QKeyEvent& key);

} // namespace feelbench
