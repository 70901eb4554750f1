pogo-replay 2
recording rules=2 ticks=480 finish=0 carrots=0 facing=0 marks=tuned
identity name=yard map=78090539e649def1 tuning=a80707ec08131c9a inputs=93a8c69a34bba5a0 ode=bb85c73917633a6b
rules 2
# The sprung pogo holds bounce_height within 5%.
level maps/yard.map
mode solver
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

480
expect player.highest == 0.8 +- 0.04
expect events.bounce.default >= 5
expect player.ground_speed < 0.01
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 bounce default
event 85 bounce default
event 167 bounce default
event 240 mover_arrived mover:1
event 249 bounce default
event 301 mover_started mover:1
event 331 bounce default
event 413 bounce default
event 480 mover_arrived mover:0
pose rider position 0:0,0,0 17:0,0,0 26:0,0,0.37 37:0,0,0.67 47:0,0,0.79 57:0,0,0.77 67:0,0,0.62 77:0,0,0.32 85:0,0,0 99:0,0,0
pose rider position 105:0,0,0.28 116:0,0,0.61 127:0,0,0.78 138:0,0,0.78 148:0,0,0.63 158:0,0,0.35 167:0,0,0 181:0,0,0 186:0,0,0.24
pose rider position 197:0,0,0.59 207:0,0,0.76 217:0,0,0.8 228:0,0,0.67 237:0,0,0.45 248:0,0,0.02 263:0,0,0 268:0,0,0.25
pose rider position 279:0,0,0.59 289:0,0,0.76 299:0,0,0.8 310:0,0,0.67 319:0,0,0.45 330:0,0,0.02 345:0,0,0 350:0,0,0.25
pose rider position 361:0,0,0.59 371:0,0,0.76 381:0,0,0.8 392:0,0,0.67 401:0,0,0.45 412:0,0,0.02 427:0,0,0 432:0,0,0.25
pose rider position 443:0,0,0.59 453:0,0,0.76 463:0,0,0.8 474:0,0,0.67 480:0,0,0.53
pose rider spring 0:0 14:0.1 18:0 84:0 91:0.2 96:0.13 99:-0.02 167:0.02 173:0.2 178:0.12 181:-0.03 196:0 248:0 255:0.2
pose rider spring 260:0.12 263:-0.03 277:0 330:0 337:0.2 342:0.12 345:-0.03 359:0 412:0 419:0.2 424:0.12 427:-0.03 441:0
pose mover:0 offset 0:0,0,0 480:8,0,0
pose mover:1 offset 0:0,0,0 242:0,0,2 300:0,0,2 480:0,0,0.5
check all 0 IvVEPimsBjLgYvA-r+vAI;G@v-IXMrz*fI+t!kjFWzqhggu;pM;KABhqiIYIxyiz&&LK+LRExfnExgaMmbrrTFVaG&Ufbih&yVK.krxJhJkGYJd@efIOV$C*
check all 40 /c%D-qpc-vgH.%rWpmTjXb&tp+Ud+l%CZtUE@N/q.bSyaTXlfJrXCj&@S!Z.uZ+pwRkoVnBRcxE%gaqwef!AKMaOxAdevMhuyF/fq%kgu%fhwfOuyvLt*NBG
check all 80 nNzX-RXdGGKgk*ZEManH!ZmmpP&lb%xmkpS&Tr%e$XWI$vHA!um!VqVdhmCIo%Dtsfjg/gp-zmKhSFxeAg@brCQhbAr+O;cRqDfDgQKzVEJpxS$iL;nTg!eg
check all 120 nF+VKh/HbbTFDjYyIpOAQx&CbzPUtY;y+IfUPHmOlXnoCCaE?@-dyk.z!kQoXZIIumEm.D@chIuwM;*uLlQNTpTLUadnEYWKCknj+$UFOrtJDArKz/%CBsWx
check all 160 OhzytZ!XjxRN!wL-LyIHS*zR;hGDZZS*rtHDDWKs?q.VaUsR!&?gYAXtZRY;P/vDERxiusYwVSAg?yTgUgucfcWf+vmziT+$vbnD!yOHckUV;DErHHmRNds/
check all 200 fYXnNqA!JgVfZ+hLYA%%f;*TQ?uYQEUyXvjpzF.NfvpnCt?JUv%;liMtS;jW/ScYkhZ$./;pCcUp.%Vl&eHb+X@/AKRzptoDdmcxukE@NbNAawqprX;csZR-
check all 240 XNq%aajAXZId;fVQSpO&*WTRO;?v;dpJB&C+Sla$OjyiwFo*WiDv?R.CKODdwwmIZgQ.TomUXLvEo+C!&vJhc.;MOJWO?*oToV.WSIqhZs*MmvDL$dwJBnxy
check all 280 .eKWhCn-/I/leuMit-vsCxB.mqa-hcZDVtGADJxIzuhrW+iT!crWlb$*WYVp--Hdu+!difjBe?Esko%hNq?YRuvpb@SxBv;l-$?+kUYXw$PvWwe!pIFgw$HD
check all 320 Q;CFfI/EirQnR$EK?K?EvW+GU$PNzoJRkhpIyNT*th@LTN/DCz$k%oRwPgL?skdDyn%O!xH%AF-BJAMK!M&B+LMgo-KBzyO%DvqQ+IqFftb/sTWfmXnZg;SA
check all 360 eEZk!%i-it%@cbQ-!kYxWjKBtOPUTmJ&w&ObqHIOwoDwvbfqFg/XgCkHVX%%geuxMK@OD;dxaX!yDA*j;orYYKWE&IQ$+dVgh/iUwsNG*QP.@J%HR-qUW-!h
check all 400 DSGAhU@CEi*SC&rXDQNoDWb/MU*-CgOH-+kQZrJCqVNVDEJYhWUsjB?aZeCYTwohIW/vLt!S-wJdn@AFtd%.?/.BBfo$Lc*CAC&vJscUE?JZfxRU@af&P.MV
check all 440 ii?AezTUpkMRnEdHxK+F!jRrCSehV!UQDS!-A/!ZHqXSFjZFHvSubxdwM-dhcZQljA&kHK;LEzBlQd.ZGj*sHN$+yXc+?CT?eviLqOXGsR!BkpmQ+FHgeCkh
check all 480 *?i
check input 0 q
check rider 0 dvSydZ-SQ@BhmrdI@NH*SbRbegWD-LZTio?Pui*uFcnGjlpUE!asXhunJYI%SUrOcvLRA?jseQDG.z!.hrIpf&AjFJAJP?AGTM1Autw-KZUtRxsoinENM!Bm
check rider 120 UxwzyjLPdJ?LhFzt?*UplnYIpz;HGOGObSV@I1FQhNK;JYWYQPgDWyNoOo&Z$M?RcA&x@u+XKub;zF&OsCDyblE1Gd?1%RXPN+-PCRCbJfTBQM&OuOfLtoz!
check rider 240 q@ksXNBAisLBx.KgA?gWK;zkgT+Io/@sv?nMzQJA;grd&iOt.GumuLhbZmS+iCm-OWcnKF-pg@+VJlGqFJ;uIS;Ns$jkJ&nx*oGS?q+-QNbdhm%/snTylJnG
check rider 360 l%p1dtrWm1.L@jYcB1yL?1*YXNi$CQYHNlpENvLT@tqsDyh/R/w-ocUI$&jFkx?BL+Av1ayrslzqHxfK!Q%f1WmAL1$*tWO*FGxcVxQ*@PZ1g@KBR&c/raRS
check rider 480 w
check timing 0 bvjUGaHJtJvEbS71Ksxpnot+BHqRi69GhV?.ouFbofli69Q/xtLbuHY&;xW69kLcsEQnljt@.c69w%u*RZ1zurixO
check grabber 0 A
check race 0 CF83i81z81$81y81a
check mover:0 0 FK478G
check mover:1 0 FK238GH59C
end 706763a1bfd32c7c
