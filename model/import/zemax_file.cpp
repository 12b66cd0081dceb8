#include "model/import/zemax_file.h"

#include "model/files/input_error.h"
#include "model/scene/faults.h"

#include <QRegularExpression>
#include <QTextStream>

namespace fanlight::scene {
namespace {

constexpr int mostZemaxLines = 100'000;

/// The lines of the file's head, or of one surface, by their first word.
class ZemaxBlock {
public:
    ZemaxBlock(QString source, QString place)
        : m_source(std::move(source)), m_place(std::move(place)) {}

    void add(const QStringList& words) { m_lines[words[0].toUpper()].append(words.mid(1)); }
    [[nodiscard]] bool has(const char* key) const {
        return m_lines.contains(QLatin1StringView(key));
    }
    [[nodiscard]] QList<QStringList> lines(const char* key) const {
        return m_lines.value(QLatin1StringView(key));
    }
    [[nodiscard]] QString word(const char* key, int place = 0) const {
        return lines(key).value(0).value(place).toUpper();
    }
    [[nodiscard]] double number(const char* key, int place = 0) const {
        return numberIn(key, word(key, place));
    }
    /// A word that is left out is zero.
    [[nodiscard]] double numberIn(const char* key, QString word) const {
        bool isNumber = false;
        const double value = word.replace(u',', u'.').toDouble(&isNumber);
        if (!word.isEmpty() && !(isNumber && std::abs(value) < 1e100))
            refuse(scene::tr("%1 has “%2” where a number should be")
                       .arg(QLatin1StringView(key), word.left(40)));
        return value;
    }
    [[noreturn]] void refuse(const QString& cause) const {
        throw files::InputError(m_place.isEmpty() ? u"%1: %2"_s.arg(m_source, cause)
                                                  : u"%1: %2: %3"_s.arg(m_source, m_place, cause));
    }

private:
    QString m_source;
    QString m_place;
    QHash<QString, QList<QStringList>> m_lines;
};

/// The head comes first, and then the surfaces from the object to the image.
std::vector<ZemaxBlock> blocksIn(const QByteArray& bytes, const QString& source) {
    std::vector<ZemaxBlock> blocks{{source, {}}};
    QTextStream text(bytes);
    bool isInSurface = false;
    QString line;
    for (int count = 0; text.readLineInto(&line); ++count) {
        if (count == mostZemaxLines)
            blocks[0].refuse(tr("it has more than %L1 lines").arg(mostZemaxLines));
        const QStringList words =
            line.left(maxTextLength).simplified().split(u' ', Qt::SkipEmptyParts);
        if (words.isEmpty())
            continue;
        if (words[0].compare(u"SURF", Qt::CaseInsensitive) == 0) {
            if (std::ssize(blocks) > CompoundLens::mostFaces + 2)
                blocks[0].refuse(tr("it has more than %1 surfaces").arg(CompoundLens::mostFaces));
            blocks.emplace_back(source, tr("surface %1").arg(blocks.size() - 1));
            isInSurface = true;
            continue;
        }
        // The editor of configurations follows the last surface.
        isInSurface = isInSurface && words[0] != u"MNUM";
        (isInSurface ? blocks.back() : blocks.front()).add(words);
    }
    return blocks;
}

void refuseUncentred(const ZemaxBlock& surface) {
    if (const QString type = surface.word("TYPE");
        !type.isEmpty() && type != u"STANDARD" && type != u"EVENASPH")
        surface.refuse(
            tr("its type is %1, and only STANDARD and EVENASPH can be opened").arg(type.left(40)));
    if (surface.word("GLAS") == u"MIRROR")
        surface.refuse(tr("it is a MIRROR, and only lenses can be opened"));
    for (const char* key : {"SQAP", "ELAP", "UDAD", "OBSC", "SQOB", "ELOB", "SPID"})
        if (surface.has(key))
            surface.refuse(tr("it has the aperture %1, and only a clear, round one can be opened")
                               .arg(QLatin1StringView(key)));
    if (surface.number("CLAP") > 0 || surface.number("OBDC") != 0 || surface.number("OBDC", 1) != 0)
        surface.refuse(tr("its aperture (CLAP, OBDC) has a blocked middle, or is off the axis"));
    for (const QStringList& words : surface.lines("SCBD"))
        for (const QString& word : words.mid(3))
            if (surface.numberIn("SCBD", word) != 0)
                surface.refuse(tr("it is tilted or off the axis (SCBD)"));
}

/// A glass that is not known is added to `unknown`.
std::optional<Material> materialOf(const ZemaxBlock& surface, bool isSchott, QStringList& unknown) {
    const QString name = surface.word("GLAS");
    if (name.isEmpty() || name == u"AIR")
        return std::nullopt;
    Material material{.reflects = false};
    if (name == u"___BLANK" || surface.number("GLAS", 1) == 1) {
        // Cauchy's two terms are set by the index at helium's d line and by the Abbe number.
        const auto inverseSquare = [](double microns) { return 1 / (microns * microns); };
        const double index = surface.number("GLAS", 3);
        const double abbe = surface.number("GLAS", 4);
        if (!(index >= 1 && index <= 5) || (abbe != 0 && std::abs(abbe) < 1))
            surface.refuse(tr("its model glass has an index of %1 and an Abbe number of %2")
                               .arg(tidyNumber(index), tidyNumber(abbe)));
        material.measured = nullptr;
        material.dispersion =
            abbe == 0 ? 0
                      : (index - 1) / abbe / (inverseSquare(0.4861327) - inverseSquare(0.6562725));
        material.index =
            index - material.dispersion * (inverseSquare(0.5875618) - inverseSquare(0.5893));
        return material;
    }
    if (surface.number("GLAS", 1) == 4)
        surface.refuse(tr("its glass, %1, has an offset in its index").arg(name.left(40)));
    material.measured = isSchott ? optics::findMaterial(name.toStdString()) : nullptr;
    if (material.measured == nullptr && !unknown.contains(name.left(40)))
        unknown.append(name.left(40));
    return material;
}

class ZemaxReader {
public:
    explicit ZemaxReader(std::vector<ZemaxBlock> blocks)
        : m_blocks(std::move(blocks)), m_head(m_blocks.front()),
          m_surfaces(std::span(m_blocks).subspan(1)) {}

    ZemaxLens read(QStringList& warnings) {
        if (m_head.has("MODE") && m_head.word("MODE") != u"SEQ")
            m_head.refuse(
                scene::tr("its mode is %1, and only a sequential lens (SEQ) can be opened")
                    .arg(m_head.word("MODE").left(40)));
        if (m_surfaces.size() < 4)
            m_head.refuse(scene::tr("it needs at least an object, two faces and an image"));
        std::ranges::for_each(m_surfaces, refuseUncentred);
        if (m_head.number("MNUM") > 1)
            warnings.append(scene::tr(
                "The lens has several configurations. This is the one that it was saved in."));
        readFaces();
        readLight();
        readAperture();
        ZemaxLens opened{emptyBench()};
        opened.document.title = m_head.lines("NAME").value(0).join(u' ').left(200);
        addCamera(opened.document);
        const QString unit = m_head.word("UNIT");
        opened.document.unit = unit == u"CM"      ? model::LengthUnit::Centimetre
                               : unit == u"METER" ? model::LengthUnit::Metre
                                                  : model::LengthUnit::Millimetre;
        if (!QStringList{{}, u"MM"_s, u"CM"_s, u"METER"_s, u"IN"_s}.contains(unit))
            m_head.refuse(scene::tr("its unit, %1, is not MM, CM, IN or METER").arg(unit.left(40)));
        opened.unitsPerOwn = unit == u"IN" ? 25.4 : 1;
        for (Element& part : opened.document.parts)
            part.enlarge(opened.unitsPerOwn);
        if (const auto fault = findFault(opened.document))
            m_head.refuse(fault->cause);
        const Box box = boxAround(opened.document.parts[0].shape());
        const Box all = box.including(boxAround(opened.document.parts[1].shape()).max)
                            .including(boxAround(opened.document.parts[1].shape()).min);
        const double size = std::max(all.size().x, 1.6 * all.size().y);
        opened.document.view = Box{{all.centre().x - 1.25 * size, -0.45 * size},
                                   {all.centre().x + 0.75 * size, 1.3 * size}};
        return opened;
    }

private:
    [[nodiscard]] static double thicknessOf(const ZemaxBlock& surface) {
        return surface.word("DISZ").startsWith(u"INF") ? 1e10 : surface.number("DISZ");
    }

    /// Surfaces with air on both sides only mark places, unless they have an aperture.
    void readFaces() {
        const QStringList catalogues = m_head.lines("GCAT").value(0);
        const bool isSchott =
            catalogues.isEmpty() || catalogues.join(u' ').contains(u"SCHOTT", Qt::CaseInsensitive);
        QStringList unknown;
        std::vector<double> places;
        double at = 0;
        std::optional<double> stop;
        for (const ZemaxBlock& surface : m_surfaces.subspan(1, m_surfaces.size() - 2)) {
            const double curvature = surface.number("CURV");
            LensFace face{
                std::abs(curvature) < 1 / maxCoordinate ? 0 : 1 / curvature, 0,
                2 * (surface.has("CLAP") ? surface.number("CLAP", 1) : surface.number("DIAM")),
                materialOf(surface, isSchott, unknown), surface.number("CONI")};
            for (const QStringList& words :
                 surface.word("TYPE") == u"EVENASPH" ? surface.lines("PARM") : QList<QStringList>())
                if (const double place = surface.numberIn("PARM", words.value(0));
                    place >= 1 && place <= 8)
                    face.terms.at(static_cast<std::size_t>(place) - 1) =
                        surface.numberIn("PARM", words.value(1));
            const bool bends =
                face.material || (!m_lens.faces.empty() && m_lens.faces.back().material);
            if (surface.has("STOP")) {
                stop = at;
                m_stopRadius = face.diameter / 2;
                m_stopFace = bends ? std::optional(places.size()) : std::nullopt;
            }
            if (bends || (surface.has("CLAP") && !surface.has("STOP"))) {
                if (!places.empty() && at < places.back())
                    surface.refuse(scene::tr("it lies in front of the face before it"));
                if (!places.empty())
                    m_lens.faces.back().thickness = at - places.back();
                m_lens.faces.push_back(bends ? face : LensFace{.diameter = face.diameter});
                places.push_back(at);
            }
            at += thicknessOf(surface);
        }
        if (!unknown.isEmpty())
            m_head.refuse(scene::tr("it cannot be opened, because these kinds of glass are not in "
                                    "Schott's present catalogue: %1")
                              .arg(unknown.mid(0, 12).join(u", ")));
        if (m_lens.faces.size() < 2 || m_lens.faces.back().material ||
            m_surfaces.front().has("GLAS"))
            m_head.refuse(
                scene::tr("it may be cut short, since a lens must have glass in it, with air in "
                          "front and behind"));
        if (m_surfaces.back().number("CURV") != 0)
            m_surfaces.back().refuse(
                scene::tr("the image is curved (CURV), and a camera's sensor is flat"));
        m_lens.stopAt = stop.value_or(places.front()) - places.front();
        m_imageAt = at - places.front();
        m_objectAt = -thicknessOf(m_surfaces.front()) - places.front();
    }

    void readLight() {
        const double primary = std::max(1.0, m_head.number("PWAV"));
        double microns = m_head.number("WAVL", static_cast<int>(std::min(primary, 99.0)) - 1);
        for (const QStringList& words : m_head.lines("WAVM"))
            if (m_head.numberIn("WAVM", words.value(0)) == primary)
                microns = m_head.numberIn("WAVM", words.value(1));
        if (microns != 0)
            m_lens.wavelength = 1000 * microns;
        if (!(m_lens.wavelength >= wavelengthRange.min && m_lens.wavelength <= wavelengthRange.max))
            m_head.refuse(
                scene::tr("its main wavelength, %1 µm, is out of range").arg(tidyNumber(microns)));
        const auto points = m_lens.cardinalPoints();
        if (!points)
            m_head.refuse(scene::tr("it is afocal, so it has no focal length"));
        m_focalLength = std::abs(points->focalLength);
        const double type = m_head.number("FTYP");
        const double listed = m_head.number("FTYP", 2);
        for (int i = 0; i < (listed > 0 ? std::min<double>(listed, CompoundLens::mostAngles)
                                        : CompoundLens::mostAngles);
             ++i) {
            const double size =
                length(Vec2{m_head.number(m_head.has("XFLN") ? "XFLN" : "XFLD", i),
                            m_head.number(m_head.has("YFLN") ? "YFLN" : "YFLD", i)});
            const double angle =
                type == 0
                    ? size
                    : degrees(std::atan(size / (type == 1 ? std::abs(m_objectAt) : m_focalLength)));
            if (angle > 135)
                m_head.refuse(scene::tr("it has a field of %1°, which is more than 135°")
                                  .arg(tidyNumber(angle)));
            if (std::ranges::count(m_lens.angles, angle) == 0)
                m_lens.angles.push_back(angle);
        }
    }

    [[nodiscard]] bool isObjectNear() const { return std::abs(m_objectAt) < 5000 * m_focalLength; }

    void readAperture() {
        const double near = 1e-6 * m_focalLength;
        if (m_head.has("OBNA") || (m_head.number("FNUM", 1) == 1 && isObjectNear()))
            m_head.refuse(
                scene::tr("its aperture is given as %1. Give it as ENPD instead")
                    .arg(m_head.has("OBNA") ? u"OBNA"_s : scene::tr("a working f-number")));
        m_lens.pupil = m_head.has("ENPD") ? m_head.number("ENPD")
                       : m_head.has("FNUM")
                           ? m_focalLength / m_head.number("FNUM")
                           : 2 * m_stopRadius * near / std::abs(m_lens.heightAtStop(near));
        if (!(m_lens.pupil > 0 && m_lens.pupil < maxCoordinate))
            m_head.refuse(
                scene::tr("it has no aperture: no ENPD, no FNUM, and no STOP with a DIAM"));
        for (LensFace& face : m_lens.faces)
            face.diameter = face.diameter > 0 ? face.diameter : 1.3 * m_lens.pupil;
        const std::vector<Vec2> rim = m_lens.rayAt(m_lens.pupil / 2);
        if (rim.size() < m_lens.faces.size() + 2)
            m_head.refuse(
                scene::tr("it may be damaged, since a beam as wide as its aperture cannot get "
                          "through its faces"));
        if (m_stopFace)
            m_lens.stopAt = rim[*m_stopFace + 1].x;
        // Zemax lets rays pass a face outside its diameter, and lets faces cross there.
        for (std::size_t i = 0; i < m_lens.faces.size(); ++i) {
            LensFace& face = m_lens.faces[i];
            face.diameter = std::max(face.diameter, 2.002 * std::abs(rim[i + 1].y));
            for (int round = 0; round < 200 && !face.profile().reaches(1.001 * face.diameter / 2);
                 ++round)
                face.diameter *= 0.99;
        }
        for (std::size_t i = 0; i + 1 < m_lens.faces.size(); ++i) {
            LensFace& front = m_lens.faces[i];
            LensFace& back = m_lens.faces[i + 1];
            for (int round = 0; round < 40 && front.material && front.crosses(back); ++round)
                (front.diameter > back.diameter ? front : back).diameter *= 0.99;
        }
    }

    void addCamera(Document& document) const {
        const Box barrel = m_lens.barrel();
        const double widest = std::clamp(std::ranges::max(m_lens.angles), 1.0, 90.0);
        const double stated = m_surfaces.back().number("DIAM");
        const double corner = stated > 0.01 * m_focalLength
                                  ? stated
                                  : m_focalLength * std::tan(radians(std::min(widest, 50.0)));
        Camera camera{{.at = {barrel.centre().x, 0}, .angle = 180}, false};
        camera.depth = m_imageAt - camera.at.x;
        if (!(camera.depth > 0))
            m_head.refuse(scene::tr("its image lies in front of the lens, or within it"));
        camera.opening = 0.99 * barrel.size().y;
        camera.sensor = 2 * corner / length(Vec2{1, Camera::aspect});
        camera.focalLength = m_focalLength;
        camera.focus = std::min(100 * m_focalLength, maxCoordinate / 30);
        camera.showsSpots = true;
        const double halfHeight =
            std::tan(radians(std::min(widest, 55.0))) / length(Vec2{1, Camera::aspect});
        StillLife fruit(Span::upright(isObjectNear() ? 2 * halfHeight * std::abs(m_objectAt)
                                                     : barrel.size().y / 2));
        fruit.rays = Object::Rays::Many;
        fruit.distant = !isObjectNear();
        fruit.subtends =
            fruit.distant ? std::round(20 * degrees(std::atan(halfHeight))) / 10 : fruit.subtends;
        for (Vec2& end : fruit.ends)
            end.x = fruit.distant
                        ? barrel.min.x - 0.45 * std::max(m_imageAt - barrel.min.x, barrel.size().y)
                        : m_objectAt;
        document.parts = {m_lens, camera, fruit};
    }

    std::vector<ZemaxBlock> m_blocks;
    const ZemaxBlock& m_head;
    std::span<const ZemaxBlock> m_surfaces;
    CompoundLens m_lens;
    std::optional<std::size_t> m_stopFace;
    double m_stopRadius = 0;
    double m_focalLength = 0;
    double m_objectAt = 0;
    double m_imageAt = 0;
};

} // namespace

bool isZemax(const QByteArray& bytes) {
    static const QRegularExpression start(u"^\\s*(VERS|MODE|SURF|UNIT) "_s,
                                          QRegularExpression::MultilineOption |
                                              QRegularExpression::CaseInsensitiveOption);
    return QTextStream(bytes.left(4096)).readAll().contains(start);
}

ZemaxLens readZemax(const QByteArray& bytes, const QString& source, QStringList& warnings) {
    return ZemaxReader(blocksIn(bytes, source)).read(warnings);
}

} // namespace fanlight::scene
