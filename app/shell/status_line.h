#pragma once

namespace feelbench {

class Document;
class MainWindow;
class Playback;

/// Notices, the selected parameter's help, the progress of loading, and a button that lists the warnings so far.
void add_status_line(MainWindow& window, Document& document, Playback& playback);

} // namespace feelbench
