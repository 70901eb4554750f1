// The solver movement mode. ODE moves a rider and a foot on a sprung slider joint; this mode only
// chooses forces, motor targets and the spring. Spawning is the one place that writes a velocity.
#ifndef SIM_CHARACTER_SOLVER_MODE_H
#define SIM_CHARACTER_SOLVER_MODE_H

#include "sim/character/movement.h"

extern const movement_mode solver_mode;

#endif
