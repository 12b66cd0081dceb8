#include "tests/fuzz/targets.h"

#include "app/classroom/formats/class_list.h"
#include "app/classroom/formats/hand_in_file.h"
#include "app/classroom/formats/lesson_file.h"
#include "app/classroom/formats/mark_tables.h"
#include "app/classroom/formats/submissions.h"
#include "app/classroom/pupil_copy.h"
#include "app/platform/settings.h"
#include "app/platform/settings_file.h"
#include "app/puzzle/formats/progress_file.h"
#include "app/server/class_boxes.h"
#include "app/server/duel_rooms.h"
#include "model/files/storage.h"
#include "model/import/ray_optics_file.h"
#include "model/import/zemax_file.h"
#include "model/links/link.h"
#include "model/scene/drawing.h"
#include "model/scene/formulas/tokens.h"
#include "model/scene/measurement.h"
#include "model/scene/ray_optics/latex.h"
#include "model/scene/scene_file.h"
#include "model/scene/solid/lens_report.h"
#include "model/scene/solid/shots.h"
#include "tests/support/loopback.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fanlight::tests {

namespace {

using namespace files;
using classroom::Lesson, classroom::readLesson, classroom::writeLesson, classroom::Slide;
using duel::readReplay, duel::writeReplay;
using model::FigureSetting;
using platform::readSettings, platform::writeSettings;

// The fuzzer has none of the features, so it declares a group of each sort.
const platform::DeclaredSettings listedKeys("files", "recent");
const platform::DeclaredSettings anyKeys("answers");
using puzzle::readLevel, puzzle::writeLevel, puzzle::readProgress, puzzle::writeProgress;

void require(bool holds, const char* promise) {
    if (!holds)
        throw std::logic_error(promise);
}

QByteArrayList filesIn(const char* folder, const char* pattern) {
    QByteArrayList contents;
    for (const QFileInfo& file : QDir(inTests(folder)).entryInfoList({pattern}))
        contents.append(readFile(file.filePath()));
    return contents;
}

/// Each of the sample's objects with its one ray, since small scenes are traced many times faster.
QByteArrayList rayOpticsSeeds() {
    QByteArrayList seeds;
    for (const QByteArray& sample : filesIn("samples", "ray-optics-*")) {
        const QJsonObject whole = QJsonDocument::fromJson(sample).object();
        const QJsonArray objects = whole["objs"].toArray();
        for (const QJsonValue object : objects) {
            QJsonObject scene = whole;
            scene["objs"] = QJsonArray{objects.first(), object};
            if (object["type"] != "ModuleObj")
                scene.remove("modules");
            seeds.append(QJsonDocument(scene).toJson(QJsonDocument::Compact));
        }
    }
    return seeds;
}

/// Reads the bytes, and checks that what was read can be saved and opened again.
template <class Read, class Write>
auto readBack(const QByteArray& bytes, Read read, Write write) {
    QStringList warnings;
    std::optional<decltype(read(JsonNode::parse(bytes, {}), warnings))> value;
    try {
        value = read(JsonNode::parse(bytes, "input"), warnings);
    } catch (const InputError& error) {
        require(error.message().startsWith("input: "), "a refusal names the file");
        return decltype(value)();
    }
    warnings.clear();
    const QByteArray saved = write(*value);
    require(write(read(JsonNode::parse(saved, "saved"), warnings)) == saved, "saving is stable");
    return value;
}

/// Takes a tiny picture with the first part that can.
void lookInto(const scene::Document& document) {
    const auto taker = std::ranges::find_if(document.parts, &scene::Element::takesPicture);
    if (taker == document.parts.end())
        return;
    optics::solid::Exposure exposure(shotFrom(*buildImaging(document),
                                              static_cast<int>(taker - document.parts.begin()),
                                              nullptr),
                                     1);
    exposure.take(4, 4, 32);
    for (const optics::Rgb pixel : exposure.finished().pixels)
        require(std::isfinite(pixel.r + pixel.g + pixel.b), "a picture is made of numbers");
}

bool takeZemax(const QByteArray& bytes) {
    QStringList warnings;
    scene::Document document;
    try {
        document = scene::readZemax(bytes, "input", warnings).document;
    } catch (const InputError& error) {
        require(error.message().startsWith("input: ") && error.message().size() < 800,
                "a refusal names the file, and is short");
        return false;
    }
    require(readBack(scene::writeScene(document), scene::readScene, scene::writeScene).has_value(),
            "what was opened can be saved");
    lookInto(document);
    try {
        const scene::LensReport report = measureLenses(document);
        require(std::isfinite(report.focalLength) && report.fNumber > 0, "a lens is measured");
    } catch (const InputError&) {
        // A lens may open, and yet stop all the light along its axis.
    }
    return true;
}

bool takeScene(const QByteArray& bytes) {
    std::optional<scene::Document> document = readBack(
        bytes,
        [&](const JsonNode& root, QStringList& warnings) {
            return isRayOptics(root) ? scene::readRayOptics(root, warnings)
                                     : scene::readScene(root, warnings);
        },
        scene::writeScene);
    if (!document)
        return false;
    document->limits.maxSegments = 2000;
    const scene::Measurement measured(*document);
    const optics::Ledger& ledger = measured.traced.ledger();
    const double booked =
        ledger.absorbers + ledger.glass + ledger.mirrors + ledger.escaped + ledger.cutoff;
    require(std::abs(booked - measured.traced.emitted()) <= 1e-8 * booked, "power is conserved");
    const optics::Box view = scene::frameScene(*document);
    static_cast<void>(scene::drawScene(*document, view, view.size().x / 800));
    lookInto(*document);
    return true;
}

/// Takes a formula of ours or, after a "$", one of their equations.
bool takeFormula(const QByteArray& bytes) {
    const QString text = QString::fromUtf8(bytes);
    try {
        const scene::Formula formula(
            text.startsWith('$') ? scene::formulaOfLatex(text.mid(1)) : text, {"x"}, {{"a", 2}});
        const std::array at{0.3};
        require(scene::exactText(formula(at)) == scene::exactText(formula(at)),
                "a formula only computes");
        return true;
    } catch (const InputError& error) {
        require(error.message().size() < 300, "a refusal is short");
        return false;
    }
}

bool takeLevel(const QByteArray& bytes) {
    const auto file = readBack(bytes, readLevel, writeLevel);
    return file && !puzzle::flawInProof(file->level);
}

bool takeLesson(const QByteArray& bytes) {
    const auto lesson = readBack(bytes, readLesson, writeLesson);
    for (const Slide& slide : lesson.value_or(Lesson{}).slides)
        if (const auto* setting = std::get_if<FigureSetting>(&slide.subject))
            require(!setting->figure->show(setting->values).description.isEmpty(),
                    "a figure describes itself");
    if (lesson && !lesson->slides.empty())
        static_cast<void>(classroom::problemWith(lesson->slides.back(), 2));
    return lesson.has_value();
}

bool takeHandIn(const QByteArray& bytes) {
    static const Lesson lesson =
        readBack(filesIn("samples", "lesson-v2.json").first(), readLesson, writeLesson)
            .value_or(Lesson{});
    const auto work = readBack(bytes, classroom::readHandIn, classroom::writeHandIn);
    if (!work)
        return false;
    const classroom::Marking marking = classroom::mark(lesson, {{"input", *work}});
    require(marking.pupils.size() == 1 || !marking.problems.isEmpty(), "work is marked or named");
    return true;
}

bool takeClassList(const QByteArray& bytes) {
    try {
        std::vector<classroom::Pupil> pupils;
        for (const auto& line : classroom::readClassList(QString::fromUtf8(bytes)).lines)
            pupils.push_back(line.pupil);
        classroom::SchoolClass group;
        updateList(group, pupils, {});
        require(listForPupils(group).size() == pupils.size(), "everyone is on the register");
        return !pupils.empty();
    } catch (const InputError&) {
        return false;
    }
}

/// Few changes to a zip pass its checksums, so the bytes are also packed, under their first line.
bool takeArchive(const QByteArray& bytes) {
    classroom::Submissions submissions;
    submissions.add(bytes, "input");
    const qsizetype end = bytes.indexOf('\n');
    submissions.add(
        classroom::writeZip({{"a" + QString(bytes.left(end).left(200)), bytes.mid(end + 1)}}),
        "zip");
    require(!submissions.handIns.empty() || !submissions.problems.isEmpty(),
            "files are read or named");
    return !submissions.handIns.empty();
}

/// The bytes are all the sections of a mark book, as one JSON object.
bool takeMarkBook(const QByteArray& bytes) {
    classroom::ZipFiles sections;
    const QJsonObject all = QJsonDocument::fromJson(bytes).object();
    for (const QString& name : all.keys())
        sections.emplace_back(name, QJsonDocument(all[name].toObject()).toJson());
    try {
        classroom::MarkBook book({});
        book.merge(sections.empty() ? bytes : classroom::writeZip(sections), "input");
        for (const classroom::Homework& homework : book.allHomework())
            static_cast<void>(
                classroom::writeTable(tabulateHomework(book.markHomework(homework.id)), ".xlsx"));
        return true;
    } catch (const InputError&) {
        return false;
    }
}

QByteArrayList markBookSeeds() {
    const classroom::ZipReader archive(filesIn("samples/kept", "mark-book-*").first(), {}, 100);
    QJsonObject all;
    for (const QString& name : archive.names())
        all[name] = QJsonDocument::fromJson(archive.read(name)).object();
    return {QJsonDocument(all).toJson(QJsonDocument::Compact)};
}

/// Each has a token and a box of its own, apart from those of `takeRequest`'s bystander.
QByteArrayList requestSeeds() {
    const QString key(64, '1');
    QByteArrayList seeds;
    for (const char* type : {"open", "end", "join", "put", "fetch", "enter"})
        seeds.append(net::makeMessage(type, {{"token", key},
                                             {"key", key},
                                             {"box", key.left(32)},
                                             {"live", true},
                                             {"code", "ACE347HK"},
                                             {"board", "{}"},
                                             {"sealed", "YW5u"},
                                             {"after", 1},
                                             {"make", QJsonObject{{"room", duel::hexOf(7)}}}}));
    return seeds;
}

/// The bytes go to each of the server's services, after someone else has stored some work.
bool takeRequest(const QByteArray& bytes) {
    server::ClassBoxes boxes(":memory:");
    server::DuelRooms duels(":memory:");
    const QString key(64, 'e');
    const auto say = [&](const char* type) {
        boxes.received(
            1,
            net::makeMessage(
                type, {{"token", key}, {"key", key}, {"box", key.left(32)}, {"sealed", "b3du"}}),
            1);
    };
    boxes.opened(1, {}, 1);
    say("open");
    say("put");
    bool isTaken = false;
    for (server::Service* service : std::array<server::Service*, 2>{&boxes, &duels}) {
        service->opened(2, {}, 1);
        service->received(2, bytes, 1);
        const std::vector<server::Outgoing> said = service->finishBatch(1, 1);
        isTaken |= std::ranges::none_of(said, &server::Outgoing::closes);
        for (const server::Outgoing& each : said)
            require(!each.bytes.contains("b3du"), "nobody gets another's work");
    }
    say("fetch");
    require(boxes.finishBatch(2, 1).at(0).bytes.contains("b3du"), "nobody removes another's work");
    return isTaken;
}

bool takeReplay(const QByteArray& bytes) {
    const auto recording = readBack(bytes, readReplay, writeReplay);
    return recording && duel::RecordedMatch(*recording).recording.length() > 0;
}

bool takeLink(const QByteArray& bytes) {
    QStringList warnings;
    model::Link link;
    try {
        link = model::readLink(QString::fromUtf8(bytes), warnings);
    } catch (const InputError& error) {
        require(error.message().size() < 300, "a refusal is short");
        return false;
    }
    require(model::readLink(writeFragment(link), warnings) == link,
            "sharing it again changes nothing");
    if (link.figure)
        require(!link.figure->figure->show(link.figure->values).description.isEmpty(),
                "a figure describes itself");
    return true;
}

/// Two guests at each moment from dialling to their second turn, and all that was said.
struct Conversation {
    Conversation() {
        Loopback net;
        const auto overheard = [this](const QByteArray& bytes) { return said.emplace_back(bytes); };
        for (const char* name : {"Ann", "Bob"})
            net.add(name);
        for (int step = 0; step < 12; ++step) {
            if (step == 4)
                net.room.start({.seed = 4, .clock = 25, .id = 1}, net.now);
            if (step == 6 || step == 7)
                net.players[step - 6].guest.commit(0, {9000, 2000});
            net.players[0].incoming = net.players[0].outgoing = overheard;
            net.run(250);
            net.players[0].incoming = net.players[0].outgoing = std::identity();
            moments.push_back(net);
        }
    }

    std::vector<Loopback> moments;
    QByteArrayList said;
};

const Conversation& conversation() {
    static const Conversation only;
    return only;
}

bool takeMessage(const QByteArray& bytes) {
    bool tolerated = false;
    for (Loopback net : conversation().moments) {
        duel::Guest misled = net.players[1].guest;
        misled.received(bytes, net.now);
        misled.advance(net.now + 1000);
        tolerated |= misled.state().phase != duel::RoomState::Phase::Stopped;

        net.room.received(net.players[0].link, bytes, net.now);
        net.run(750);
        const duel::RoomState& bystander = net.players[1].guest.state();
        require(bystander.phase != duel::RoomState::Phase::Stopped ||
                    bystander.notice == net::Refusal::Diverged,
                "one guest's message does not end another's match");
    }
    return tolerated;
}

} // namespace

const std::vector<FuzzTarget>& fuzzTargets() {
    static const std::vector<FuzzTarget> all{
        {"scene",
         [] { return filesIn("samples", "scene-*") + filesIn("../resources/scenes/en", "*.json"); },
         takeScene},
        {"ray-optics", rayOpticsSeeds, takeScene},
        {"zemax", [] { return filesIn("samples/lenses", "*.zmx"); }, takeZemax},
        {"formula",
         []() -> QByteArrayList {
             return {"2a sin(x / 2pi)^2 - 3.5e-1", "x < 1 and not a ? max(1, a, 3!) : 7 mod 2",
                     R"($\frac{\left|x-1\right|}{2}\cdot\sqrt[3]{a^{2}}+\sin^2 x)",
                     R"($\operatorname{floor}\left(20x\right)e^{-x}+\log_2(8))"};
         },
         takeFormula},
        {"level",
         [] {
             return filesIn("samples", "level-*") + filesIn("../resources/levels/en", "0*.json");
         },
         takeLevel},
        {"lesson",
         [] {
             return filesIn("samples", "lesson-*") +
                    filesIn("../resources/lessons/en", "0[25]*.json");
         },
         takeLesson},
        {"hand-in", [] { return filesIn("samples", "hand-in-*"); }, takeHandIn},
        {"class-list",
         []() -> QByteArrayList {
             return {"9B\nName;Vorname;E-Mail\n\"Li, Jr\";Bo;b@s.example\n",
                     "1. Ann Brown <a@s.example>; Cher"};
         },
         takeClassList},
        {"archive",
         []() -> QByteArrayList {
             const QByteArrayList handIns = filesIn("samples", "hand-in-*");
             return {classroom::writeZip({{"a", handIns[0]}, {"b", handIns[1]}}),
                     "Bo_1_assignsubmission_file/a\n" + handIns[0],
                     "Ann/Version 1/b\n" + handIns[1]};
         },
         takeArchive},
        {"mark-book", markBookSeeds, takeMarkBook},
        {"request", requestSeeds, takeRequest},
        {"replay", [] { return filesIn("samples", "replay-*"); }, takeReplay},
        {"link", [] { return filesIn("samples/links", "*.txt").join().trimmed().split('\n'); },
         takeLink},
        {"message", [] { return conversation().said; }, takeMessage},
        {"progress", [] { return filesIn("samples", "progress-*"); },
         [](const QByteArray& bytes) {
             return readBack(bytes, readProgress, writeProgress).has_value();
         }},
        {"settings", [] { return filesIn("samples", "settings-*"); },
         [](const QByteArray& bytes) {
             return readBack(bytes, readSettings, writeSettings).has_value();
         }},
    };
    return all;
}

} // namespace fanlight::tests
