#pragma once

#include "CoreMinimal.h"
#include "FeelSimulation.h"
#include "Subsystems/WorldSubsystem.h"
#include "FeelWorld.generated.h"

class UFeelMovementComponent;
class UPrimitiveComponent;

UENUM(BlueprintType)
enum class EFeelVolume : uint8
{
	Zone,
	Water,
	Ladder,
	Pad,
	Goal
};

/** Runs every Feelbench character of a world at the preset's tick rate, among the components that block pawns. */
UCLASS()
class FEELBENCH_API UFeelWorld : public UWorldSubsystem
{
	GENERATED_BODY()

public:
	/** Turn this off to call Step yourself, as rollback needs. */
	UPROPERTY(BlueprintReadWrite, Category = "Feelbench")
	bool bAutoStep = true;

	/** Components are taken up once they are this near to a character. Keep it past the camera. */
	UPROPERTY(BlueprintReadWrite, Category = "Feelbench")
	float Reach = 3000;

	/** Its Kernel() takes the calls of feelbench/kernel.h. */
	Feel::FSimulation Simulation;

	virtual void Initialize(FSubsystemCollectionBase& Collection) override;

	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	void Step();

	/** Everything that moves, with the clock. Presets and your own actors are not saved. */
	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	TArray<uint8> Save();

	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	bool Restore(const TArray<uint8>& Saved);

	/** A box that changes what a character does in it. Returns its id, or 0. */
	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	int32 AddVolume(EFeelVolume Kind, const FString& Name, FVector Center, FRotator Rotation, FVector Size,
	                FVector Launch);

	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	void RemoveVolume(int32 Volume);

	/** Takes up a change to a component's shape. */
	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	void Refresh(UPrimitiveComponent* Component);

	/** For the movement components. The first of them to tick in a frame runs that frame's ticks. */
	void Join(UFeelMovementComponent* Member);
	void Leave(UFeelMovementComponent* Member);
	void AdvanceOnce(float Seconds);
	void Gather(const FVector& Around);
	UPrimitiveComponent* ComponentOf(fb_id Collider) const;

private:
	/** The kernel's copy of a component, or of one instance of it. */
	struct FCopy
	{
		FVector Scale;
		FTransform Pose;
		bool bMovable = false;
		/** Each collider's place in Pose, by its id. */
		TMap<fb_id, FTransform> Parts;
	};
	using FBodyKey = TPair<TWeakObjectPtr<UPrimitiveComponent>, int32>;

	void SyncColliders();
	void AddCopy(UPrimitiveComponent& Component, int32 Instance);
	void ShowMembers();

	TMap<FBodyKey, FCopy> Copies;
	TArray<TWeakObjectPtr<UFeelMovementComponent>> Members;
	uint64 LastFrame = 0;
};
