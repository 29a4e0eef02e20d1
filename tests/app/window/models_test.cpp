#include "app/panes/character/figure_loader.h"
#include "app/viewport/render/model_buffers.h"
#include "app/viewport/viewport.h"
#include "core/animation/load_figure.h"
#include "core/io/text.h"
#include "tests/app/window/harness.h"
#include "tests/core/assets/tiny_gltf.h"

#include <QtWidgets>
#include <fmt/format.h>

namespace feelbench::testing {
namespace {

class Models : public WindowTest {
protected:
    FigureLoader& loader() { return find<FigureLoader>(); }

    void open(const std::vector<Path>& files) {
        window().hooks().open_model(files);
        bench().settle();
    }

    /// The arm, in a pure green texture, with a clip that lays it flat.
    Path green_arm(const std::string& texture = "green.png") const {
        TinyGltf arm;
        arm.attributes["TEXCOORD_0"] = arm.add<float>({0.2F, 0.2F, 0.8F, 0.2F, 0.5F, 0.3F}, "VEC2");
        arm.parts["materials"] = R"([{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}])";
        arm.parts["textures"] = R"([{"source": 0}])";
        arm.parts["images"] = fmt::format(R"([{{"uri": "{}"}}])", texture);
        arm.add_clip("idle", 1, "scale", {0}, {1, 1, 1});
        arm.add_clip("Duck", 1, "scale", {0}, {1, 0.5, 1});
        // Only its top half is green, so an image drawn upside down would show.
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        QPainter(&image).fillRect(0, 0, 8, 4, Qt::green);
        if (texture.ends_with(".tga")) // run-length coded, from the bottom row up, and with no footer
            folder.write(texture, std::string_view("\0\0\x0A\0\0\0\0\0\0\0\0\0\x08\0\x08\0\x18\0"
                                                   "\x9F\0\0\xFF\x9F\0\xFF\0",
                                                   26));
        else
            EXPECT_TRUE(image.save(QString::fromStdString(to_text(folder / texture)), nullptr, 100));
        return arm.write(folder);
    }

    int green_pixels() {
        auto& view = find<Viewport>();
        bench().settle();
        const QImage picture = window()
                                   .screen()
                                   ->grabWindow(window().winId())
                                   .toImage()
                                   .copy({view.mapTo(&window(), QPoint()), view.size()});
        int count = 0;
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                if (const QRgb pixel = picture.pixel(x, y); qGreen(pixel) > 3 * std::max(qRed(pixel), qBlue(pixel)))
                    ++count;
        return count;
    }
};

TEST_F(Models, AreDrawnTexturedAndSkinnedAndCanBeUndone) {
    open({green_arm()});
    int standing = 0;
    ASSERT_TRUE(wait_until([&] { return (standing = green_pixels()) > 500; }));

    Tape crouching;
    crouching.record(0, 1, {.crouch = true});
    playback().set_take(crouching);
    playback().seek(1);
    EXPECT_TRUE(wait_until([&] { return std::abs(green_pixels() - standing / 2) < standing / 10; }));

    document().undo_stack().undo();
    EXPECT_TRUE(wait_until([&] { return green_pixels() < standing / 20; }));
    EXPECT_EQ(document().figure(), nullptr);
}

TEST_F(Models, ShowWebPAndTgaTextures) {
    for (const char* texture : {"green.webp", "green.tga"}) {
        open({green_arm(texture)});
        EXPECT_TRUE(wait_until([&] { return green_pixels() > 500; })) << texture;
        document().undo_stack().undo();
        ASSERT_TRUE(wait_until([&] { return green_pixels() < 50; }));
    }
}

TEST(Textures, AreDecodedUpToTheirLimit) {
    const auto warnings_for = [](QSize size) {
        QImage image(size, QImage::Format_Mono);
        image.fill(0);
        QBuffer file;
        image.save(&file, "PNG");
        return ModelBuffers::skinned({.textures = {{"skin.png", file.data().toStdString()}}}).warnings;
    };
    EXPECT_THAT(warnings_for({8192, 8192}), ::testing::IsEmpty());
    EXPECT_THAT(warnings_for({16384, 16}), ::testing::IsEmpty());
    EXPECT_THAT(warnings_for({8193, 8192}), ::testing::ElementsAre(::testing::HasSubstr("8,192 by 8,192")));
}

TEST_F(Models, KeepTheirPathAndRolesInThePresetWhichOpensWithoutThem) {
    const Path arm = green_arm();
    open({arm});
    auto& idle = find<QComboBox>("role-idle");
    idle.setCurrentIndex(idle.findData("Duck"));
    emit idle.activated(idle.currentIndex());
    document().save_preset(folder / "hero.json");

    document().open_preset("plain");
    document().open_preset(to_text(folder / "hero.json"));
    bench().settle();
    EXPECT_EQ(document().preset().model.file, "arm.gltf");
    EXPECT_EQ(document().figure()->animated().clip_of(Role::idle).name, "Duck");

    std::filesystem::remove(arm);
    loader().reload();
    bench().settle();
    EXPECT_EQ(document().figure(), nullptr);
    EXPECT_EQ(document().preset().model.file, "arm.gltf");
    EXPECT_TRUE(find<QLabel>("model-problems").text().contains("arm.gltf"));
}

TEST_F(Models, ThatAreBrokenOrCancelledLeaveTheSceneAsItWas) {
    document().set_value("model.file", std::string("mannequin"));
    bench().settle();
    const Preset before = document().preset();
    const auto figure = document().figure();

    answer_message("OK");
    open({folder.write("torn.glb", "glTF")});
    ASSERT_TRUE(wait_until([&] { return dialogs_answered(); }));
    EXPECT_THAT(last_message(), ::testing::HasSubstr("torn.glb"));

    loader().open({green_arm()});
    loader().job().cancel();
    bench().settle();
    EXPECT_TRUE(document().preset() == before);
    EXPECT_EQ(document().figure(), figure);
}

TEST_F(Models, OfferTheSpeedAtWhichTheirFeetHold) {
    open({built_in_models.file("mannequin")});
    document().set_value("body.height", 2.7);
    find<QPushButton>("use-pace-walk").click();
    const Figure usual(document().figure()->shared_animated(), {.height = 1.8});
    EXPECT_NEAR(document().preset().character.move.walk_speed, 1.5 * *usual.no_slide_speed(Role::walk), 0.01);
}

} // namespace
} // namespace feelbench::testing
