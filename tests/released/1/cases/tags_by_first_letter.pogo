pogo-replay 1
recording rules=1 ticks=282 finish=0 carrots=0 facing=0
identity name=tags_by_first_letter map=86cac68360fafc79 tuning=f3a607abfcd6fa55 inputs=831b0fdc96381b8c ode=bb85c73917633a6b
level tags_by_first_letter.map
mode custom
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
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

10 plant pitch=-30
1 grab plant
30 plant
60 plant yaw=90
1 grab plant
180 plant

entity mover:0 door
entity mover:1 gate
entity mover:2 hatch
entity mover:3 shutter
entity mover:4 lift
entity trigger:0 pedestal
entity trigger:1 heavy_plate
entity trigger:2 light_plate
entity trigger:3 riding_pedestal
entity prop:0 key
entity prop:1 decoy
entity prop:2 hidden
entity prop:3 weight
entity prop:4 idol
event 1 plant
event 11 grab prop:0
event 102 release prop:0
pose rider position 0:0,0,0
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:2,0,0.25 11:1.99,0,0.26 14:1.9,0,0.34 21:1.5,0,0.55 27:1.37,0,0.62 39:1.31,0,0.65 43:1.27,0.03,0.65
pose prop:0 position 46:1.14,0.16,0.65 50:0.84,0.46,0.65 56:0.42,0.87,0.65 61:0.19,1.11,0.65 67:0.06,1.24,0.65 85:0,1.3,0.65
pose prop:0 position 103:0,1.3,0.65 114:0,1.3,0.53 125:0,1.3,0.24 282:0,1.3,0.25
pose prop:1 position 0:0,-2,0.25
pose prop:2 position 0:-3.25,0,0.25
pose prop:3 position 0:12,0,0.25
pose prop:4 position 0:20,0,0.25
pose prop:0 turn 0:1,0,0,0 41:1,0,0,0 43:0.997,0,0,0.081 48:0.937,0,0,0.348 55:0.838,0,0,0.546 67:0.748,0,0,0.664 111:0.707,0,0,0.707
pose prop:0 turn 282:0.705,0,0,0.709
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:0 held 0:0 10:0 11:1 101:1 102:0
check all 0 E+Sw;VTEyuiGIcJXEx@d$%xdkD%iGMject&UkaHP$ITYfu-y@RUduBfp?yhvAT*cTwBK@dcJJtg+rIcWiFWeYADjLUxFkgUleoPKDxDZiZdC;T;$LJ@NqrsH
check all 40 UHRk@MqIuAnXukVxWkDBGzUHENSaWJNU%PMGJJtK@ryl+sHz*UeRnZPM+NPmepEBz/QDeITnkTCjEO?ho*&%RBhyCyUvkdHKAwbadJp%.GnMSmjQEzbGxYts
check all 80 BcJu!Qjvg&J!$KeiAkRedaFaqcJrvt!xoYQEvb+saiEBJ.;QQmjwHrKaouChhhHXGArvJvw/nwsEUPYdNxUJ/reCp$jtQ!UA&TE*acUm;nGuW;dqsxpt-SHk
check all 120 yb;&evAxUB$@-vh&CC;GXjCrM*FOfi$CPVul%tv!svM;K$P&%xgFnjps*VEZpfO.xIzf@ALa+KpJ-dGvaOVrtcXeeLCZODhs&NEKOf&hRfxY%e&hGI%@Plfx
check all 160 TFUFU+tCdu!BxGj+bglEtfw.nN-YW&XNk?KkEk@FO&wAQx?eDTuIcZrZXr?dZuiLJeNWtn!eRs+y-+Trb.v&.ZTAF-/uQWa%UDVIRlGmuLFEJkZPMG-GnhgB
check all 200 SoOUiqwy/qWldnDZZsXpO&YWt!@uyxehaZs-BnWgT-&BjdRFq%/QQx!sHg.zjIpK*SvV-s!Z$C?udP?YQeEjI@CP/&RQuIf-Mldko-ogDj@ulayH.BoJUW$$
check all 240 I!SjTtXcsmT&hscHIV&bJexcfWpcizEc*y$D+/jc@Nn*S$sB*t;qeyryDj!VR!ZgSMamvVTyDBjCpH;P?lFUBO*&+Qzlxl!jMciZOK$iHegCQzkDZJ!%n-eq
check all 280 qRUaorrxf
check input 0 qG*8;*29X59+X
check rider 0 .N
check timing 0 bE
check grabber 0 A10/30p59A
check race 0 Cx
check mover:0 0 F
check mover:1 0 F
check mover:2 0 F
check mover:3 0 F
check mover:4 0 F
check trigger:0 0 u
check trigger:1 0 f
check trigger:2 0 k
check trigger:3 0 w
check prop:0 0 .tIkEos?&.*&SDbwpKsYEIRNGRzlVGBvpXLbvhQ?KF&;bH+TXCsfrwmRay&ewEjNgPm@VHNUMaVuTOH$HJZkrXh1?zdWG&JF&Ydbk$apyAEYKQ/HYBRI@l&/
check prop:0 120 DsZetAhIdb@BN$%Ch1qe?FthiF
check prop:1 0 Kf/cpI.xdF-
check prop:2 0 nSYveYlrgcgsu*L-
check prop:3 0 O%Ud/@ET$LA
check prop:4 0 +$zg?iKoI.p
end 525e3009b84799bc
