#include "FeelMovementComponent.h"

#include "Components/CapsuleComponent.h"
#include "Engine/World.h"
#include "FeelWorld.h"
#include "GameFramework/Pawn.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"

namespace
{

std::string Utf8(const FString& Text)
{
	return TCHAR_TO_UTF8(*Text);
}

} // namespace

UFeelMovementComponent::UFeelMovementComponent()
{
	// By then the platforms have moved, and the camera has not yet been asked for its view.
	PrimaryComponentTick.TickGroup = TG_PostPhysics;
	// Or the pawn's own tick would wait for this one, and the input that it sets would be a frame late.
	bTickBeforeOwner = false;
}

template <class Function, class... Values>
bool UFeelMovementComponent::Command(Function Named, Values... Arguments)
{
	return Start() && Stage->Simulation.Call(Named, Id, Arguments...);
}

bool UFeelMovementComponent::HoldButton(const FString& Button, bool bHeld)
{
	Feel::FPlayer* Player = Start();
	const int32 Bit = Feel::NumberOf(FB_NAMES_BUTTON, Utf8(Button));
	if (Player && Bit < 0)
		Stage->Simulation.OnError(("there is no button '" + Utf8(Button) + "'").c_str());
	if (!Player || Bit < 0)
		return false;
	Held = bHeld ? Held | 1U << Bit : Held & ~(1U << Bit);
	Player->Tapped |= bHeld && bInputEnabled ? 1U << Bit : 0;
	return true;
}

void UFeelMovementComponent::AddLook(FVector2D Counts, float Notches)
{
	Feel::FPlayer* Player = Start();
	if (!Player || !bInputEnabled)
		return;
	Player->MouseX += Counts.X;
	Player->MouseY -= Counts.Y;
	Player->Notches += Notches;
}

bool UFeelMovementComponent::Impulse(FVector Change)
{
	return Command(fb_character_impulse, Feel::ToKernel(Change));
}

bool UFeelMovementComponent::Launch(FVector NewVelocity)
{
	return Command(fb_character_launch, Feel::ToKernel(NewVelocity));
}

bool UFeelMovementComponent::Face(float Yaw)
{
	return Command(fb_character_face, -Yaw);
}

bool UFeelMovementComponent::Teleport(FVector Feet, float Yaw)
{
	if (Start() && !Feet.ContainsNaN())
		Stage->Gather(Feet);
	if (!Command(fb_character_teleport, Feel::ToKernel(Feet), -Yaw))
		return false;
	Stage->Simulation.Read(*Running(), true);
	Show();
	return true;
}

bool UFeelMovementComponent::LoadPreset(const FString& File)
{
	std::string Json;
	if (!Start() || !ReadPreset(File, Json) || !Stage->Simulation.SwapPreset(*Running(), Json))
		return false;
	PresetFile = File;
	return true;
}

bool UFeelMovementComponent::SetParameter(const FString& Key, double Value)
{
	return Start() && Stage->Simulation.Call(fb_preset_set_number, Running()->Preset, Utf8(Key).c_str(), Value);
}

bool UFeelMovementComponent::SetChoice(const FString& Key, const FString& Choice)
{
	return Start() &&
	       Stage->Simulation.Call(fb_preset_set_text, Running()->Preset, Utf8(Key).c_str(), Utf8(Choice).c_str());
}

bool UFeelMovementComponent::HoldModifier(const FString& Modifier, bool bHeld)
{
	return Command(fb_character_hold_modifier, Utf8(Modifier).c_str(), bHeld ? 1 : 0);
}

TArray<uint8> UFeelMovementComponent::Save()
{
	const std::vector<uint8_t> Bytes = Start() ? Stage->Simulation.Save(Id) : std::vector<uint8_t>();
	return TArray<uint8>(Bytes.data(), static_cast<int32>(Bytes.size()));
}

bool UFeelMovementComponent::Restore(const TArray<uint8>& Saved)
{
	if (!Start() || !Stage->Simulation.Restore(Id, Saved.GetData(), Saved.Num()))
		return false;
	Show();
	return true;
}

bool UFeelMovementComponent::IsInvulnerable() const
{
	return Running() && Running()->Now.Body.invulnerable != 0;
}

TArray<FFeelContact> UFeelMovementComponent::GetContacts() const
{
	TArray<FFeelContact> Contacts;
	auto Hit = Feel::Sized<fb_contact>();
	for (uint32 Index = 0; Running() && fb_character_contact(Stage->Simulation.Kernel(), Id, Index, &Hit) == FB_OK;
	     ++Index)
	{
		FFeelContact Contact;
		Contact.Component = Stage->ComponentOf(Hit.collider);
		Contact.Point = Feel::FromKernel<FVector>(Hit.point);
		Contact.Normal = Feel::FromKernel<FVector>(Hit.normal, 1);
		Contacts.Add(Contact);
	}
	return Contacts;
}

double UFeelMovementComponent::GetClip(const FString& Role, double& Seconds, double& Metres) const
{
	const int32 Number = Feel::NumberOf(FB_NAMES_ROLE, Utf8(Role));
	if (Running() && Number < 0)
		Stage->Simulation.OnError(("there is no role '" + Utf8(Role) + "'").c_str());
	const fb_clip Clip = Running() && Number >= 0 ? Stage->Simulation.DrawnClip(*Running(), Number) : fb_clip{};
	Seconds = Clip.seconds;
	Metres = Clip.metres;
	return Clip.weight;
}

bool UFeelMovementComponent::IsMovingOnGround() const
{
	return Running() && Running()->Now.Body.grounded != 0;
}

bool UFeelMovementComponent::IsFalling() const
{
	if (!Running() || IsMovingOnGround())
		return false;
	const std::string Doing = fb_name(FB_NAMES_STATE, Running()->Now.Body.state);
	return Doing != "swim" && Doing != "climb" && Doing != "hang" && Doing != "mantle";
}

void UFeelMovementComponent::BeginPlay()
{
	Super::BeginPlay();
	Start();
}

void UFeelMovementComponent::EndPlay(const EEndPlayReason::Type Reason)
{
	if (Running())
	{
		Stage->Simulation.RemovePlayer(Id);
		Stage->Leave(this);
	}
	Super::EndPlay(Reason);
}

void UFeelMovementComponent::TickComponent(float Seconds, ELevelTick Kind, FActorComponentTickFunction* Function)
{
	Super::TickComponent(Seconds, Kind, Function);
	if (Running())
		Stage->AdvanceOnce(GetWorld()->GetDeltaSeconds());
}

Feel::FPlayer* UFeelMovementComponent::Start()
{
	if (Stage || !UpdatedComponent)
		return Running();
	Stage = GetWorld()->GetSubsystem<UFeelWorld>();
	std::string Json;
	if (!Stage || !ReadPreset(PresetFile, Json))
		return nullptr;
	Stage->Gather(FeetOfPawn());
	Id = Stage->Simulation.AddPlayer(Json, Feel::ToKernel(FeetOfPawn()), -UpdatedComponent->GetComponentRotation().Yaw);
	if (Running())
	{
		Stage->Join(this);
		Show();
	}
	return Running();
}

void UFeelMovementComponent::BeforeTicks()
{
	Feel::FPlayer& Player = *Running();
	Player.bPaused = !IsActive() || !UpdatedComponent;
	if (Player.bPaused)
		return;
	if (!UpdatedComponent->GetComponentLocation().Equals(Placed, 0.1))
		Teleport(FeetOfPawn(), UpdatedComponent->GetComponentRotation().Yaw);
	Stage->Gather(Placed);

	const double ControlYaw = PawnOwner ? PawnOwner->GetControlRotation().Yaw : 0;
	const double Yaw = Player.Camera != 0 ? -Player.Now.View.yaw : ControlYaw;
	const FVector Asked = FRotator(0, Yaw, 0).UnrotateVector(ConsumeInputVector());
	const double Gain = bInputEnabled ? 1 : 0;
	Player.MoveX = Gain * (MoveStick.X + Asked.Y);
	Player.MoveY = Gain * (MoveStick.Y + Asked.X);
	Player.StickX = Gain * LookStick.X;
	Player.StickY = Gain * -LookStick.Y;
	Player.LookYaw = -ControlYaw;
	Player.Held = bInputEnabled ? Held : 0;
}

void UFeelMovementComponent::AfterTicks()
{
	if (!Running() || Running()->bPaused)
		return;
	const uint32 Events = Running()->Events;
	const FName Latest(fb_name(FB_NAMES_STATE, Running()->Now.Body.state));
	const bool bChanged = Latest != State;
	Running()->Events = 0;
	State = Latest;
	Show();
	for (int32 Bit = 0; fb_name(FB_NAMES_EVENT, Bit); ++Bit)
		if ((Events >> Bit & 1U) != 0)
			OnEvent.Broadcast(FName(fb_name(FB_NAMES_EVENT, Bit)));
	if (bChanged)
		OnStateChanged.Broadcast(State);
}

Feel::FPlayer* UFeelMovementComponent::Running() const
{
	return Stage ? Stage->Simulation.Find(Id) : nullptr;
}

FVector UFeelMovementComponent::FeetOfPawn() const
{
	const auto* Capsule = Cast<UCapsuleComponent>(UpdatedComponent);
	return UpdatedComponent->GetComponentLocation() -
	       FVector(0, 0, Capsule ? Capsule->GetScaledCapsuleHalfHeight() : 0);
}

bool UFeelMovementComponent::ReadPreset(const FString& File, std::string& Json) const
{
	FString Text;
	const bool bRead = FFileHelper::LoadFileToString(Text, *(FPaths::ProjectContentDir() / File));
	if (!bRead)
		Stage->Simulation.OnError(("Content/" + Utf8(File) + " cannot be read").c_str());
	Json = Utf8(Text);
	return bRead;
}

void UFeelMovementComponent::Show()
{
	if (!UpdatedComponent)
		return;
	const fb_character_state Body = Stage->Simulation.DrawnBody(*Running());
	Placed = Feel::FromKernel<FVector>(Body.position);
	if (auto* Capsule = Cast<UCapsuleComponent>(UpdatedComponent))
	{
		// SetCapsuleHalfHeight would clamp to the old radius.
		const auto Radius = static_cast<float>(Body.radius * 100), Half = static_cast<float>(Body.height * 50);
		if (Capsule->GetUnscaledCapsuleRadius() != Radius || Capsule->GetUnscaledCapsuleHalfHeight() != Half)
			Capsule->SetCapsuleSize(Radius, Half, false);
		Placed.Z += Capsule->GetScaledCapsuleHalfHeight();
	}
	Velocity = Feel::FromKernel<FVector>(Body.velocity);
	UpdateComponentVelocity();
	UpdatedComponent->SetWorldLocationAndRotation(Placed, FRotator(0, -Body.model_yaw, 0));
}
