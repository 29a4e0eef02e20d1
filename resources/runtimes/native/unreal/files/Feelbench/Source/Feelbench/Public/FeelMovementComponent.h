#pragma once

#include "CoreMinimal.h"
#include "FeelSimulation.h"
#include "GameFramework/PawnMovementComponent.h"
#include "FeelMovementComponent.generated.h"

class UFeelWorld;
class UPrimitiveComponent;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FFeelNamedEvent, FName, Name);

USTRUCT(BlueprintType)
struct FFeelContact
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Feelbench")
	TObjectPtr<UPrimitiveComponent> Component = nullptr;

	UPROPERTY(BlueprintReadOnly, Category = "Feelbench")
	FVector Point = FVector::ZeroVector;

	UPROPERTY(BlueprintReadOnly, Category = "Feelbench")
	FVector Normal = FVector::ZeroVector;
};

/**
 * Moves a pawn with Feelbench's kernel. A capsule at the pawn's root is sized to the preset's body; any other root is
 * put at the feet. Setting the pawn's location teleports it. The calls that can fail log why, and return false.
 */
UCLASS(ClassGroup = Movement, meta = (BlueprintSpawnableComponent))
class FEELBENCH_API UFeelMovementComponent : public UPawnMovementComponent
{
	GENERATED_BODY()

public:
	/** From the project's Content folder. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Feelbench")
	FString PresetFile = TEXT("Feelbench/preset.json");

	/** With this off, it gets no input, and still falls and slides. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Feelbench")
	bool bInputEnabled = true;

	/** X is right and Y is forward, from -1 to 1. It is read against a UFeelCameraComponent, or else the control
	 * rotation. It holds until you change it. AddMovementInput works too, and adds to it. */
	UPROPERTY(BlueprintReadWrite, Category = "Feelbench")
	FVector2D MoveStick = FVector2D::ZeroVector;

	/** X is right and Y is up, from -1 to 1. It holds until you change it. */
	UPROPERTY(BlueprintReadWrite, Category = "Feelbench")
	FVector2D LookStick = FVector2D::ZeroVector;

	/** jumped, landed, dashed, hit_ceiling, crushed and so on. */
	UPROPERTY(BlueprintAssignable, Category = "Feelbench")
	FFeelNamedEvent OnEvent;

	/** idle, walk, jump and so on. */
	UPROPERTY(BlueprintAssignable, Category = "Feelbench")
	FFeelNamedEvent OnStateChanged;

	UFeelMovementComponent();

	/** jump, run, dash, crouch, aim, lock, action_1 and so on. A press between two ticks is not lost. */
	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	bool HoldButton(const FString& Button, bool bHeld);

	/** Mouse counts, right and up, and wheel notches, inward. */
	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	void AddLook(FVector2D Counts, float Notches);

	/** Adds to its velocity, whatever it is doing: a hit, or a blast. */
	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	bool Impulse(FVector Change);

	/** Replaces its velocity: a jump pad, or a cannon. */
	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	bool Launch(FVector NewVelocity);

	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	bool Face(float Yaw);

	/** Starts it and its camera afresh at another place. */
	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	bool Teleport(FVector Feet, float Yaw);

	/** Swaps presets, and carries on from where it is. */
	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	bool LoadPreset(const FString& File);

	/** For this character alone, in Feelbench's units. A flag is 0 or 1. */
	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	bool SetParameter(const FString& Key, double Value);

	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	bool SetChoice(const FString& Key, const FString& Choice);

	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	bool HoldModifier(const FString& Modifier, bool bHeld);

	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	TArray<uint8> Save();

	UFUNCTION(BlueprintCallable, Category = "Feelbench")
	bool Restore(const TArray<uint8>& Saved);

	UFUNCTION(BlueprintPure, Category = "Feelbench")
	FName GetState() const { return State; }

	/** In a dodge's window. */
	UFUNCTION(BlueprintPure, Category = "Feelbench")
	bool IsInvulnerable() const;

	/** What stopped it in the last tick, and then what it stands on. */
	UFUNCTION(BlueprintPure, Category = "Feelbench")
	TArray<FFeelContact> GetContacts() const;

	/** A role's weight. Its clip is at Seconds, plus the time that its own steps take to cover Metres. */
	UFUNCTION(BlueprintPure, Category = "Feelbench")
	double GetClip(const FString& Role, double& Seconds, double& Metres) const;

	virtual bool IsMovingOnGround() const override;
	virtual bool IsFalling() const override;
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type Reason) override;
	virtual void TickComponent(float Seconds, ELevelTick Kind, FActorComponentTickFunction* Function) override;

	/** For the camera and the world. It starts when it is first needed, and is null if it cannot. */
	Feel::FPlayer* Start();
	void BeforeTicks();
	void AfterTicks();

private:
	Feel::FPlayer* Running() const;
	FVector FeetOfPawn() const;
	bool ReadPreset(const FString& File, std::string& Json) const;
	template <class Function, class... Values>
	bool Command(Function Named, Values... Arguments);
	void Show();

	UPROPERTY(Transient)
	TObjectPtr<UFeelWorld> Stage;

	fb_id Id = 0;
	uint32 Held = 0;
	FName State;
	FVector Placed = FVector::ZeroVector;
};
