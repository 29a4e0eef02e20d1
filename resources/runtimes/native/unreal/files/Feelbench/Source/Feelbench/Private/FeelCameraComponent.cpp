#include "FeelCameraComponent.h"

#include "Engine/World.h"
#include "FeelMovementComponent.h"
#include "FeelWorld.h"
#include "GameFramework/Actor.h"

bool UFeelCameraComponent::Point(float Yaw, float Pitch)
{
	const Feel::FPlayer* Player = Movement ? Movement->Start() : nullptr;
	return Player &&
	       GetWorld()->GetSubsystem<UFeelWorld>()->Simulation.Call(fb_camera_point, Player->Camera, -Yaw, Pitch);
}

bool UFeelCameraComponent::Shake(float Degrees)
{
	const Feel::FPlayer* Player = Movement ? Movement->Start() : nullptr;
	return Player && GetWorld()->GetSubsystem<UFeelWorld>()->Simulation.Call(fb_camera_shake, Player->Camera, Degrees);
}

void UFeelCameraComponent::BeginPlay()
{
	Super::BeginPlay();
	bUsePawnControlRotation = false;
	Movement = GetOwner()->FindComponentByClass<UFeelMovementComponent>();
	Feel::FSimulation& Simulation = GetWorld()->GetSubsystem<UFeelWorld>()->Simulation;
	if (!Movement)
		Simulation.OnError("a Feel Camera needs a Feel Movement on the same actor");
	else if (Feel::FPlayer* Player = Movement->Start())
		Simulation.AddCamera(*Player);
}

void UFeelCameraComponent::GetCameraView(float Seconds, FMinimalViewInfo& View)
{
	if (const Feel::FPlayer* Player = Movement ? Movement->Start() : nullptr)
	{
		const fb_view Drawn = GetWorld()->GetSubsystem<UFeelWorld>()->Simulation.DrawnView(*Player);
		SetWorldLocationAndRotation(Feel::FromKernel<FVector>(Drawn.eye), FRotator(Drawn.pitch, -Drawn.yaw, 0));
		// Unreal's field of view is horizontal, at the camera's own aspect ratio.
		const double Half = std::atan(std::tan(FMath::DegreesToRadians(Drawn.fov / 2)) * AspectRatio);
		FieldOfView = static_cast<float>(FMath::RadiansToDegrees(2 * Half));
		Opacity = static_cast<float>(Drawn.opacity);
	}
	Super::GetCameraView(Seconds, View);
}
