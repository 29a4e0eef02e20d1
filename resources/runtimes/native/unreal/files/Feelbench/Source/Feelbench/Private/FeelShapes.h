#pragma once

#include "CoreMinimal.h"
#include "FeelSimulation.h"

class UPrimitiveComponent;

namespace Feel
{

struct FPlacedShape
{
	fb_id Id;
	/** In the component's unscaled frame. */
	FTransform Place;
};

/** The kernel's shapes for what a pawn would collide with. Whole is the transform of the component or its instance. */
std::vector<FPlacedShape> MakeShapes(FSimulation& Simulation, UPrimitiveComponent& Component, const FTransform& Whole);

} // namespace Feel
