// Box2D's cost on the scenes of internal/physics/rigid/scenes_test.go, the yardstick for the rigid-body solver.
// Each has density 1, friction 0.6, gravity 10 and sleeping off, and takes 600 steps of 1/60 s at Box2D's
// recommended 8 velocity and 3 position iterations.
//
//   g++ -O2 box2d-scenes.cpp -lbox2d -o box2d-scenes && ./box2d-scenes pyramid-20|pyramid-63|heap|bridge
#include <box2d/box2d.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

static b2World world({0, -10});

// The bodies that should stay where they begin.
static std::vector<std::pair<b2Body *, b2Vec2>> standing;

static b2PolygonShape box(float width, float height) {
    b2PolygonShape shape;
    shape.SetAsBox(width / 2, height / 2);
    return shape;
}

static b2Body *add(b2Vec2 place, float angle, const b2Shape &shape, float density = 1) {
    b2BodyDef definition;
    definition.type = density > 0 ? b2_dynamicBody : b2_staticBody;
    definition.position = place;
    definition.angle = angle;
    b2Body *body = world.CreateBody(&definition);
    body->CreateFixture(&shape, density)->SetFriction(0.6f);
    return body;
}

static void pyramid(int rows) {
    for (int row = 0; row < rows; row++) {
        for (int i = 0; i < rows - row; i++) {
            b2Vec2 place{i - (rows - row - 1) / 2.0f, row + 0.5f};
            standing.emplace_back(add(place, 0, box(1, 1)), place);
        }
    }
}

static void heap() {
    b2CircleShape ball;
    ball.m_radius = 0.5f;
    for (int i = 0; i < 400; i++) {
        b2Vec2 place{1.6f * (i / 20) + 0.3f * (i % 3) - 16, 1 + 1.6f * (i % 20)};
        if (i % 2 == 0) add(place, i, box(1, 1));
        else add(place, i, ball);
    }
}

static void hinge(b2Body *a, b2Body *b, b2Vec2 pin) {
    b2RevoluteJointDef joint;
    joint.Initialize(a, b, pin);
    world.CreateJoint(&joint);
}

static void bridge(b2Body *ground) {
    b2Body *last = ground;
    for (int i = 0; i < 30; i++) {
        b2Body *plank = add({i - 14.5f, 10}, 0, box(1, 0.25f));
        hinge(last, plank, {i - 15.0f, 10});
        last = plank;
    }
    hinge(last, ground, {15, 10});
    for (int i = 0; i < 20; i++) add({1.2f * i - 11.4f, 11}, 0, box(1, 1));
}

int main(int argc, char **argv) {
    const std::string scene = argc > 1 ? argv[1] : "pyramid-20";
    const int steps = 600;
    world.SetAllowSleeping(false);
    b2Body *ground = add({0, -1}, 0, box(400, 2), 0);
    if (scene == "heap") heap();
    else if (scene == "bridge") bridge(ground);
    else pyramid(std::atoi(scene.c_str() + sizeof "pyramid"));

    const std::clock_t start = std::clock();
    for (int step = 0; step < steps; step++) world.Step(1 / 60.0f, 8, 3);
    const double ns = (std::clock() - start) * 1e9 / CLOCKS_PER_SEC / steps;

    float drift = 0;
    for (auto &[body, origin] : standing) drift = std::max(drift, (body->GetPosition() - origin).Length());
    std::printf("{\"ns_per_step\": %.0f, \"max_drift\": %.3f}\n", ns, drift);
}
