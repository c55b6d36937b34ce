"""pygls's protocol, held to the specification where pygls is silent or lax."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from enum import EnumType
from typing import TYPE_CHECKING, Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException, JsonRpcInternalError
from pygls.protocol import LanguageServerProtocol, default_converter

from twocents.session.stdio import log_fault

if TYPE_CHECKING:
    from cattrs import Converter

_Codes = types.ErrorCodes


def converter() -> "Converter":
    """Keeps the values that a later version adds to an enumeration, which pygls would refuse."""
    made: Converter = default_converter()  # type: ignore[no-untyped-call]
    for kind in vars(types).values():
        if isinstance(kind, EnumType):
            made.register_structure_hook(kind, _member)
    return made


def _member(value: object, kind: Callable[[object], object]) -> object:
    with suppress(ValueError):
        return kind(value)
    return value


class Protocol(LanguageServerProtocol):
    """Answers every request, however malformed or ill-timed, and ignores such notifications."""

    def _register_builtin_features(self) -> None:
        super()._register_builtin_features()  # type: ignore[no-untyped-call]
        # pygls's copy of each document has wrong line breaks, and every change leaks a future.
        # Its exit would leave the workers behind.
        for method in list(self.fm.builtin_features):
            if method.startswith(("textDocument/", "notebookDocument/", types.EXIT)):
                del self.fm.builtin_features[method]

    @property
    def shut_down(self) -> bool:
        """Whether the editor has asked for a shutdown."""
        return self._shutdown

    def receive(self, data: object) -> None:
        """Handles one message, as JSON gave it."""
        if not isinstance(data, dict) or not isinstance(data.get("id"), int | str | None):
            self.refuse(None, _Codes.InvalidRequest, "Not a JSON-RPC message.")
        elif "method" not in data and ("result" in data or "error" in data):
            with suppress(JsonRpcException, AttributeError):
                self.handle_message(self.structure_message(data))
        elif (refusal := self._dispatch(data)) and "id" in data:
            self.refuse(data["id"], *refusal)

    def refuse(self, request: int | str | None, code: int, message: str) -> None:
        """Answers with an error. The id is null where the request's could not be read."""
        error = {"code": code, "message": message}
        self._send_data({"jsonrpc": self.VERSION, "id": request, "error": error})

    def _dispatch(self, data: dict[str, Any]) -> tuple[int, str] | None:
        """Hands a request or notification to its feature, or says why not."""
        method = data.get("method")
        started = self._workspace is not None
        if data.get("jsonrpc") != self.VERSION or not isinstance(method, str):
            return _Codes.InvalidRequest, "Not a JSON-RPC 2.0 request."
        if not started and method not in (types.INITIALIZE, types.EXIT):
            return _Codes.ServerNotInitialized, "The first request must be initialize."
        if (started and method == types.INITIALIZE) or (self._shutdown and method != types.EXIT):
            return _Codes.InvalidRequest, f"It is too late for {method}."
        kind = self.get_message_type(method)
        known = (self.fm.features, self.fm.builtin_features, [types.CANCEL_REQUEST])
        if kind is None or not any(method in methods for methods in known):
            return _Codes.MethodNotFound, f"Unknown method {method}."
        if ("id" in data) != hasattr(kind, "id"):
            return _Codes.InvalidRequest, f"{method} is a notification."
        try:
            message = self.structure_message(data)
        except JsonRpcException:
            return _Codes.InvalidParams, f"Invalid parameters for {method}."
        self.handle_message(message)
        return None

    def _send_handler_result(self, future: Future[Any], *, msg_id: int | str) -> None:
        if fault := _logged_fault(future):
            # pygls would send the fault's message, which may quote a draft, and editors log it.
            future = Future()
            future.set_exception(JsonRpcInternalError(f"{fault}. The log says where."))
        super()._send_handler_result(future, msg_id=msg_id)

    def _check_handler_result(self, future: Future[Any]) -> None:
        _logged_fault(future)


def _logged_fault(future: Future[Any]) -> str | None:
    """The name of what a handler raised by mistake, if it did."""
    error = None if future.cancelled() else future.exception()
    if error is None or isinstance(error, JsonRpcException):
        return None
    log_fault(error)
    return type(error).__name__
