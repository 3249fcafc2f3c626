"""Declares the second opinion's parameters, which are among monitor_node's."""

from pydantic import field_validator, model_validator

from safety_monitor.core.settings import Settings, json_object, keep_warm_setting, setting


class SecondOpinionSettings(Settings):
    second_opinion_server: str = setting(
        "", "An OpenAI-compatible address that settles doubtful findings. Empty asks none."
    )
    second_opinion_model: str = setting("", "The model's name on that server.")
    second_opinion_from: float = setting(0.35, "The lowest score that is in doubt.", 0.0, 1.0)
    second_opinion_up_to: float = setting(0.9, "The highest score that is in doubt.", 0.0, 1.0)
    second_opinion_timeout: float = setting(2.0, "Seconds for one request.", 0.05, 600.0)
    second_opinion_images: bool = setting(True, "Send the frames too. A text model needs false.")
    second_opinion_options: str = setting("", "A JSON object to add to each request.")
    second_opinion_keep_warm: float = keep_warm_setting()

    _are_options = field_validator("second_opinion_options")(json_object)

    @model_validator(mode="after")
    def _has_a_band(self) -> "SecondOpinionSettings":
        if self.second_opinion_from > self.second_opinion_up_to:
            raise ValueError("second_opinion_from is above second_opinion_up_to. Swap them")
        return self
