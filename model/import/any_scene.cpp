#include "model/import/any_scene.h"

#include "model/files/storage.h"
#include "model/import/ray_optics_file.h"
#include "model/import/zemax_file.h"
#include "model/scene/optical_form.h"

namespace fanlight::scene {

LoadedScene parseScene(const QByteArray& bytes, const QString& source) {
    if (isZemax(bytes)) {
        QStringList warnings;
        const ZemaxLens lens = readZemax(bytes, source, warnings);
        return {buildScene(lens.document), warnings, lens.document, true, lens.unitsPerOwn};
    }
    const auto root = files::JsonNode::parse(bytes, source);
    LoadedScene loaded{.imported = files::isRayOptics(root)};
    loaded.document =
        loaded.imported ? readRayOptics(root, loaded.warnings) : readScene(root, loaded.warnings);
    loaded.scene = buildScene(loaded.document);
    return loaded;
}

} // namespace fanlight::scene
