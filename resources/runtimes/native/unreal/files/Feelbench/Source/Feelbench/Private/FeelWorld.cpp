#include "FeelWorld.h"

#include "CollisionQueryParams.h"
#include "CollisionShape.h"
#include "Components/InstancedStaticMeshComponent.h"
#include "Engine/OverlapResult.h"
#include "Engine/World.h"
#include "FeelMovementComponent.h"
#include "FeelShapes.h"
#include "GameFramework/Actor.h"
#include "Misc/EngineVersionComparison.h"
#include "Modules/ModuleManager.h"

IMPLEMENT_MODULE(FDefaultModuleImpl, Feelbench)
DEFINE_LOG_CATEGORY_STATIC(LogFeelbench, Log, All);

namespace
{

/** Returns false if it is gone, or no longer blocks pawns. */
bool TransformOf(const UPrimitiveComponent* Component, int32 Instance, FTransform& Out)
{
	if (!Component || !Component->IsQueryCollisionEnabled() ||
	    Component->GetCollisionResponseToChannel(ECC_Pawn) != ECR_Block)
		return false;
	if (const auto* Instanced = Cast<UInstancedStaticMeshComponent>(Component))
		return Instanced->GetInstanceTransform(Instance, Out, true);
	Out = Component->GetComponentTransform();
	return true;
}

int32 InstanceOf(const FOverlapResult& Overlap)
{
#if UE_VERSION_OLDER_THAN(5, 7, 0)
	return Overlap.ItemIndex;
#else
	return Overlap.GetItemIndex();
#endif
}

FTransform Unscaled(const FTransform& Whole)
{
	return FTransform(Whole.GetRotation(), Whole.GetLocation());
}

fb_pose PoseOf(const FTransform& Place)
{
	return Feel::PoseToKernel(Place.GetLocation(), Place.GetRotation());
}

} // namespace

void UFeelWorld::Initialize(FSubsystemCollectionBase& Collection)
{
	Super::Initialize(Collection);
	Simulation.OnError = [](const char* Message) { UE_LOG(LogFeelbench, Error, TEXT("%s"), UTF8_TO_TCHAR(Message)); };
}

void UFeelWorld::Step()
{
	SyncColliders();
	Simulation.StepOnce();
	ShowMembers();
}

TArray<uint8> UFeelWorld::Save()
{
	const std::vector<uint8_t> Bytes = Simulation.Save(0);
	return TArray<uint8>(Bytes.data(), static_cast<int32>(Bytes.size()));
}

bool UFeelWorld::Restore(const TArray<uint8>& Saved)
{
	const bool bDone = Simulation.Restore(0, Saved.GetData(), Saved.Num());
	ShowMembers();
	return bDone;
}

int32 UFeelWorld::AddVolume(EFeelVolume Kind, const FString& Name, FVector Center, FRotator Rotation, FVector Size,
                            FVector Launch)
{
	const std::string Text = TCHAR_TO_UTF8(*Name);
	const fb_volume_def Def{sizeof(fb_volume_def),
	                        static_cast<int32_t>(Kind),
	                        Text.c_str(),
	                        Feel::PoseToKernel(Center, Rotation.Quaternion()),
	                        Feel::SizeToKernel(Size),
	                        Feel::ToKernel(Launch)};
	fb_id Volume = 0;
	Simulation.Call(fb_volume_create, &Def, &Volume);
	return Volume;
}

void UFeelWorld::RemoveVolume(int32 Volume)
{
	Simulation.Call(fb_remove, Volume);
}

void UFeelWorld::Refresh(UPrimitiveComponent* Component)
{
	// No component has this scale, so it is made again.
	for (auto& Entry : Copies)
		if (Entry.Key.Key.Get() == Component)
			Entry.Value.Scale = FVector(-1e9);
}

void UFeelWorld::Join(UFeelMovementComponent* Member)
{
	Members.Add(Member);
}

void UFeelWorld::Leave(UFeelMovementComponent* Member)
{
	Members.Remove(Member);
}

void UFeelWorld::AdvanceOnce(float Seconds)
{
	if (!bAutoStep || LastFrame == GFrameCounter)
		return;
	LastFrame = GFrameCounter;
	SyncColliders();
	Simulation.Advance(Seconds);
	ShowMembers();
}

void UFeelWorld::Gather(const FVector& Around)
{
	TArray<FOverlapResult> Overlaps;
	// The default parameters ask for complex collision, which is not what a pawn meets.
	const FCollisionQueryParams Simple(FName("Feelbench"), false);
	GetWorld()->OverlapMultiByChannel(Overlaps, Around, FQuat::Identity, ECC_Pawn, FCollisionShape::MakeSphere(Reach),
	                                  Simple);
	for (const FOverlapResult& Overlap : Overlaps)
	{
		UPrimitiveComponent* Component = Overlap.GetComponent();
		const int32 Instance = Cast<UInstancedStaticMeshComponent>(Component) ? InstanceOf(Overlap) : 0;
		if (Component && Overlap.bBlockingHit && !Copies.Contains(FBodyKey(Component, Instance)))
			AddCopy(*Component, Instance);
	}
}

UPrimitiveComponent* UFeelWorld::ComponentOf(fb_id Collider) const
{
	for (const auto& Entry : Copies)
		if (Entry.Value.Parts.Contains(Collider))
			return Entry.Key.Key.Get();
	return nullptr;
}

void UFeelWorld::SyncColliders()
{
	for (auto It = Copies.CreateIterator(); It; ++It)
	{
		FCopy& Copy = It.Value();
		FTransform Whole;
		const bool bKept = TransformOf(It.Key().Key.Get(), It.Key().Value, Whole) &&
		                   Whole.GetScale3D().Equals(Copy.Scale) &&
		                   (Copy.bMovable || Unscaled(Whole).Equals(Copy.Pose));
		for (const auto& Part : Copy.Parts)
		{
			if (!bKept)
				Simulation.RemoveCollider(Part.Key);
			else if (Copy.bMovable)
				Simulation.Place(Part.Key, PoseOf(Part.Value * Unscaled(Whole)));
		}
		if (!bKept)
			It.RemoveCurrent();
	}
	for (const TWeakObjectPtr<UFeelMovementComponent>& Member : Members)
		if (Member.IsValid())
			Member->BeforeTicks();
}

void UFeelWorld::AddCopy(UPrimitiveComponent& Component, int32 Instance)
{
	FTransform Whole;
	const AActor* Owner = Component.GetOwner();
	if (!TransformOf(&Component, Instance, Whole) || (Owner && Owner->FindComponentByClass<UFeelMovementComponent>()))
		return;
	FCopy Copy{Whole.GetScale3D(), Unscaled(Whole), Component.Mobility == EComponentMobility::Movable, {}};
	for (const Feel::FPlacedShape& Shape : Feel::MakeShapes(Simulation, Component, Whole))
	{
		auto Def = Feel::Sized<fb_collider_def>();
		Def.shape = Shape.Id;
		Def.pose = PoseOf(Shape.Place * Copy.Pose);
		Def.flags = Copy.bMovable ? FB_COLLIDER_MOVABLE : 0;
		fb_id Collider = 0;
		if (Simulation.Call(fb_collider_create, &Def, &Collider))
			Copy.Parts.Add(Collider, Shape.Place);
		Simulation.Call(fb_remove, Shape.Id);
	}
	Copies.Add(FBodyKey(&Component, Instance), Copy);
}

void UFeelWorld::ShowMembers()
{
	// A receiver of an event may add or remove one.
	const TArray<TWeakObjectPtr<UFeelMovementComponent>> Present = Members;
	for (const TWeakObjectPtr<UFeelMovementComponent>& Member : Present)
		if (Member.IsValid())
			Member->AfterTicks();
}
