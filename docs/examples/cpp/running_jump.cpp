// How far does a running jump carry at each of three gravities?
#include <feelbench/feelbench.h>

#include <iostream>

int main(int argc, char** argv) try {
    feelbench::Simulation run_up(argc > 1 ? argv[1] : "default", "flat");
    feelbench::Simulation::Input input;
    input.move_y = 1;
    input.run = true;
    while (run_up.time() < 2)
        run_up.step(input);

    input.jump = true;
    for (const char* gravity : {"10", "20", "40"}) {
        feelbench::Simulation leap = run_up; // each copy goes on from the same moment
        leap.set("jump.gravity", gravity);
        do
            leap.step(input);
        while (!leap.player().grounded);

        const double distance = run_up.player().position.z - leap.player().position.z;
        std::cout << "gravity " << gravity << ": " << distance << " m\n";
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
