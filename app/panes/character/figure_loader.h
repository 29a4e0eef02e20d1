#pragma once

#include "app/document/job.h"
#include "core/io/error.h"
#include "core/kernel/animation/animation_params.h"

#include <QStringList>

namespace feelbench {

class Document;
struct AnimatedModel;

/// Keeps Document::figure() in step with the preset, and opens model files into the preset.
class FigureLoader : public QObject {
    Q_OBJECT
public:
    explicit FigureLoader(Document& document, QObject* parent = nullptr);

    /// The file with the most triangles becomes the character, and the others add their clips. The preset changes, as
    /// one undo step, only once all have loaded; otherwise Document::failed() is emitted.
    void open(const std::vector<Path>& files) { start_opening(files, false); }
    /// The same, taking only their clips.
    void add_clip_files(const std::vector<Path>& files) { start_opening(files, true); }
    /// Reads the files again if they have changed.
    void reload();

    /// For a progress bar, and to cancel or wait for.
    Job& job() { return job_; }
    /// Why the model is not shown, or what is amiss with it.
    const QStringList& problems() const { return problems_; }

signals:
    void opened();
    void problems_changed();

private:
    void follow_preset();
    void start_opening(const std::vector<Path>& files, bool clips_only);
    void show(const std::shared_ptr<const AnimatedModel>& animated);
    void give_up(const QString& problem);
    void set_problems(const QStringList& problems);
    void job_ended();

    Document& document_;
    Job job_;
    std::optional<ModelParams> followed_; ///< what the figure is, or is being loaded for
    Path followed_folder_;
    bool following_ = false; ///< the job is loading `followed_`
    bool opening_ = false;   ///< the job is loading files that the preset does not name yet
    QStringList problems_;
};

} // namespace feelbench
