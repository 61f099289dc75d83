#include "editor/document/cure_job.hpp"

#include "editor/document/cures.hpp"
#include "editor/document/display_text.hpp"

namespace camber::editor {

CureJob::CureJob(Document& document)
    : document_(document), job_([this](const Error& error) {
          emit document_.notice(capitalised(error.what()));
          emit failed();
      }) {
    connect(&document, &Document::layoutChanged, this, [this] { job_.cancel(); });
}

void CureJob::start(const Problem& problem) {
    job_.start([this, problem, before = document_.state(),
                elevation = document_.elevationSource()](const std::atomic<bool>& cancelled) {
        return [this, problem, after = cured(before, problem, *elevation, cancelled)] {
            if (!document_.edit(cureNameOf(problem, document_.layout()),
                                [&after](EditState& state) { state = after; })) {
                emit failed();
            }
        };
    });
}

} // namespace camber::editor
