// The types from app/lab that the released headers take and return.
#include "app/files/part_json.h"
#include "app/files/scene_file.h"
#include "tests/release/headers/usage.h"

namespace released_documents {

using namespace released;
using namespace fanlight;
using namespace fanlight::lab;

void useDocuments() {
    gives<Part>(Part());
    gives<bool>(some<const Part&>().isSource());
    gives<bool>(some<Part>() == some<const Part&>());
    gives<QString>(some<Part&>().id);
    gives<bool>(some<Display>() == some<const Display&>());
    Aggregate<Display, bool, bool, bool, bool, double>::names([](auto& it) {
        return std::tie(it.diagram, it.arrows, it.normals, it.extended, it.brightness);
    });
    gives<bool>(some<Document>() == some<const Document&>());
    Aggregate<Document, QString, QString, std::optional<optics::Bounds>, optics::Limits,
              optics::PolarisationModel, optics::Overlap, std::optional<Box>, Display,
              std::vector<Part>>::names([](auto& it) {
        return std::tie(it.title, it.note, it.bounds, it.limits, it.polarisation, it.overlap,
                        it.view, it.display, it.parts);
    });
}

} // namespace released_documents
