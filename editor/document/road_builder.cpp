#include "editor/document/road_builder.hpp"

#include <QThread>

#include <algorithm>
#include <utility>

namespace camber::editor {

RoadBuilder::RoadBuilder(Document& document, BackgroundJob::Failure failed)
    : document_(document), job_([this] { return nextWork(); }, std::move(failed)) {
    const auto request = [this] { job_.request(isOnLand(document_.layout()) ? 0 : kEditPauseMilliseconds); };
    connect(&document, &Document::layoutChanged, this, request);
    connect(&document, &Document::replaced, this, [this, request] {
        job_.cancel();
        request();
    });
    request();
}

void RoadBuilder::retryLand() {
    if (document_.landError() && groundKindOf(document_.layout()) == GroundKind::File) {
        retrying_ = true;
        job_.request();
    }
}

BackgroundJob::Work RoadBuilder::nextWork() {
    if (!std::exchange(retrying_, false) && document_.hasFullRoad()) {
        return {};
    }

    return [this, layout = document_.layout(), source = document_.elevationSource(),
            revision = document_.revision()](const std::atomic<bool>&) {
        return [this, revision, road = BuiltRoad::full(layout, *source, backgroundThreads())] {
            document_.offerFullRoad(road, revision);
        };
    };
}

} // namespace camber::editor
