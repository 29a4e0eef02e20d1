#pragma once

#include "Camera/CameraComponent.h"
#include "CoreMinimal.h"
#include "FeelCameraComponent.generated.h"

class UFeelMovementComponent;

/** The preset's camera, for a pawn that has a UFeelMovementComponent. Leave it out to keep a camera of your own. */
UCLASS(ClassGroup = Camera, meta = (BlueprintSpawnableComponent))
class FEELBENCH_API UFeelCameraComponent : public UCameraComponent
{
	GENERATED_BODY()

public:
	/** To draw the character with. */
	UPROPERTY(BlueprintReadOnly, Category = "Feelbench")
	float Opacity = 1;

	/** Turns it as the mouse would have. */
	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	bool Point(float Yaw, float Pitch);

	/** For an event of your own, such as a blast. */
	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	bool Shake(float Degrees);

	virtual void BeginPlay() override;
	virtual void GetCameraView(float Seconds, FMinimalViewInfo& View) override;

private:
	UPROPERTY(Transient)
	TObjectPtr<UFeelMovementComponent> Movement;
};
